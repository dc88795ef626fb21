// A graph as a file. Nothing here needs a DOM, and every name and type stays plain text.

export { toDot } from "./formats/dot";
export { toMermaid } from "./formats/mermaid";
export { toSvg } from "./formats/svg";
