import { effect } from "@preact/signals";
import type { DraftKeeper } from "../drafts/keeper";
import { Progress } from "./progress";

/** Which lesson the work in the editor belongs to. It is kept as the `origin` of its draft. */
export interface LessonWork {
  kind: "attempt" | "solution";
  course: string;
  lesson: string;
}

export function originOf({ kind, course, lesson }: LessonWork): string {
  return `${kind} ${course}#${lesson}`;
}

export function lessonWorkOf(origin: string | undefined): LessonWork | undefined {
  const [, kind, course = "", lesson = ""] = /^(attempt|solution) ([^#]*)#(.*)$/s.exec(origin ?? "") ?? [];
  return kind ? { kind: kind as LessonWork["kind"], course, lesson } : undefined;
}

const courses = new Map<string, Progress>();

/** One for each course, since it remembers what storage has refused. */
export function progressOf(course: string): Progress {
  const progress = courses.get(course) ?? new Progress(course);
  courses.set(course, progress);
  return progress;
}

/** Points a lesson's progress at the draft that its attempt is edited in, whether or not the panel is open. */
export function followAttempts(drafts: DraftKeeper): () => void {
  return effect(() => {
    const [work, draft] = [lessonWorkOf(drafts.origin.value), drafts.id.value];
    if (work?.kind === "attempt" && draft && drafts.isEdited.value)
      progressOf(work.course).change(work.lesson, { draft });
  });
}
