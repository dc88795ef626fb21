import { createReadStream } from "node:fs";
import { describe } from "../engine/download";
import { decodeText } from "../files/decode";
import { MOST_FILE_MB } from "../files/read";
import { Failure } from "./terminal";

const NOT_FOUND = "There is no such file. Check the path.";
const REASONS: Record<string, string> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "Permission to read this file was denied.",
};

export class UnreadableFile extends Failure {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`${nameOf(path)}: ${reason}`);
  }
}

/** What messages call a file. */
export const nameOf = (path: string) => (path === "-" ? "<stdin>" : path);

/** The text of a file, or of standard input for "-". */
export async function readText(path: string): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_FILE_MB << 20)
        throw new Error(`This file is larger than ${MOST_FILE_MB} MB, far more than ROS takes.`);
      chunks.push(chunk);
    }
    return decodeText(Buffer.concat(chunks)).text;
  } catch (problem) {
    throw new UnreadableFile(path, REASONS[(problem as NodeJS.ErrnoException).code ?? ""] ?? describe(problem));
  }
}
