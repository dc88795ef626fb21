/** `go run ./build/problems` generates it. */
declare module "*/codes.json" {
  const entries: { code: string; severities: string; en: string; zh: string; ja: string; example?: string }[];
  export default entries;
}
