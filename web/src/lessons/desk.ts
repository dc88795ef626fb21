import { batch, computed } from "@preact/signals";
import { newWork, type Work } from "../share/work";
import { type LessonWork, lessonWorkOf, originOf, progressOf } from "./attempts";
import type { LessonHost } from "./host";
import type { Lesson } from "./lesson";
import type { Progress } from "./progress";

/**
 * Puts a lesson's work in the editor. An attempt is an ordinary draft, which the progress record points to.
 * So nothing is ever written over: starting again, or opening the solution, leaves the attempt among the drafts.
 */
export class Desk {
  readonly progress: Progress;
  readonly #host: LessonHost;
  readonly #course: string;
  /** Undefined once the editor has gone on to an example, a file or another draft. */
  readonly current = computed(() => {
    const work = lessonWorkOf(this.#host.drafts.origin.value);
    return work?.course === this.#course ? work : undefined;
  });

  constructor(host: LessonHost, course: string) {
    this.#host = host;
    this.#course = course;
    this.progress = progressOf(course);
  }

  /** Shows the learner's attempt, or else the start. */
  resume(id: string, lesson: Lesson, name: string): void {
    const { drafts, notice } = this.#host;
    drafts.save();
    const { draft } = this.progress.of(id);
    const current = this.current.peek();
    const isAttempt = current?.lesson === id && current.kind === "attempt";
    const saved = draft ? drafts.store.read(draft)?.draft : undefined;
    const isUpToDate = isAttempt && (!saved || drafts.id.peek() !== undefined);
    if (isUpToDate || (draft && draft === drafts.id.peek())) {
      batch(() => {
        drafts.name.value = name;
        drafts.origin.value = this.#originOf("attempt", id);
      });
      return;
    }
    this.#open("attempt", id, name, saved?.work ?? lesson.start, saved && draft);
    // From lesson to lesson, it goes without saying that the work is kept.
    if (current) notice.value = undefined;
  }

  startOver(id: string, lesson: Lesson, name: string): void {
    this.#open("attempt", id, name, lesson.start);
    this.progress.change(id, { draft: undefined });
  }

  openSolution(id: string, { start, solution }: Lesson, name: string): void {
    this.#open("solution", id, name, newWork({ ...start, template: solution.template, scenario: [] }));
    this.#host.notice.value = undefined;
  }

  #originOf(kind: LessonWork["kind"], lesson: string): string {
    return originOf({ kind, course: this.#course, lesson });
  }

  #open(kind: LessonWork["kind"], lesson: string, name: string, work: Work, id?: string): void {
    this.#host.open({ work, name, id, origin: this.#originOf(kind, lesson) });
  }
}
