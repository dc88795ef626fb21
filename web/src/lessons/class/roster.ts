import { signal } from "@preact/signals";
import { type ProgressFile, ProgressFileError, readProgressFile } from "./progress-file";

/** A file that was left out. `course` is the other course that it is of. */
export interface Refusal {
  file: string;
  reason: ProgressFileError["reason"] | "otherCourse";
  course?: string;
}

/** The learners whose files the teacher has added, by name. Nothing of them is stored. */
export const roster = signal<ProgressFile[]>([]);
export const refusals = signal<Refusal[]>([]);

/** `course` is the open course's address, or "" for the built-in ones, and `ids` are its lessons. */
export async function addToRoster(files: File[], course: string, ids: string[]): Promise<void> {
  const refused: Refusal[] = [];
  const read: ProgressFile[] = [];
  for (const file of files) {
    try {
      const progress = await readProgressFile(file);
      if (isOfCourse(progress, course, ids)) read.push(progress);
      else refused.push({ file: file.name, reason: "otherCourse", course: progress.course });
    } catch (problem) {
      if (!(problem instanceof ProgressFileError)) throw problem;
      refused.push({ file: file.name, reason: problem.reason });
    }
  }
  // A learner's later export takes the place of an earlier one.
  const inOrder = [...roster.peek(), ...read].sort((a, b) => a.exportedAt - b.exportedAt);
  const latest = new Map(inOrder.map((one) => [JSON.stringify(one.learner), one]));
  roster.value = [...latest.values()].sort((a, b) =>
    a.learner.name.localeCompare(b.learner.name, undefined, { numeric: true }),
  );
  refusals.value = refused;
}

/** A teacher may reach the course as localhost and the room by another address, so its lessons count too. */
function isOfCourse(progress: ProgressFile, course: string, ids: string[]): boolean {
  if (progress.course === course) return true;
  return progress.course !== "" && course !== "" && [...progress.lessons.keys()].every((id) => ids.includes(id));
}
