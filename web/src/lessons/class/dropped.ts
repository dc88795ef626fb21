// Recognises learners' files among those dropped on the page. The rest of the class overview loads on demand.

import { signal } from "@preact/signals";
import { fragmentOf } from "../route";

export const PROGRESS_MARKER = "rosplay-progress";

/** Files that the class overview has yet to read. */
export const droppedFiles = signal<File[]>([]);

/** Opens the class overview on these files if any is a learner's, and tells whether it did. Chat programs rename files, so the content decides. */
export async function takeProgressFiles(files: File[]): Promise<boolean> {
  const starts = await Promise.all(
    files.map((file) =>
      file
        .slice(0, 64)
        .text()
        .catch(() => ""),
    ),
  );
  if (!starts.some((start) => start.replace(/\s/g, "").startsWith(`{"${PROGRESS_MARKER}"`))) return false;
  droppedFiles.value = [...droppedFiles.peek(), ...files];
  location.hash = fragmentOf({ isClass: true });
  return true;
}
