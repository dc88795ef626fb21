// A graph or an architecture as a file. Nothing here needs a DOM, and every name and type stays plain text.

import { toSvg as architectureSvg } from "./architecture/svg";
import { toDot as architectureDot, toMermaid as architectureMermaid } from "./architecture/text-formats";
import { toDot } from "./formats/dot";
import { toMermaid } from "./formats/mermaid";
import { toSvg } from "./formats/svg";

export { toDot, toMermaid, toSvg };

export const GRAPH_WRITERS = { mermaid: toMermaid, dot: toDot, svg: toSvg };
export const ARCHITECTURE_WRITERS = { mermaid: architectureMermaid, dot: architectureDot, svg: architectureSvg };

export type FileFormat = keyof typeof GRAPH_WRITERS;
