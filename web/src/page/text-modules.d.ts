// build/ bundles these files as text.
declare module "*.yaml" {
  const text: string;
  export default text;
}

declare module "*.ros.json" {
  const text: string;
  export default text;
}
