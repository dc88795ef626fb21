export function formatOf(template: string): "json" | "yaml" {
  return /^\s*\{/.test(template) ? "json" : "yaml";
}
