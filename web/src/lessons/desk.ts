import { computed, effect, signal } from "@preact/signals";
import type { Playground } from "../page/playground";
import { newWork, type Work } from "../share/work";
import type { Lesson } from "./lesson";
import { Progress } from "./progress";

/** Something of a lesson's that was put in the editor. It is there for as long as the editor's work has this name. */
interface Laid {
  lesson: string;
  kind: "attempt" | "solution";
  name: string;
}

/**
 * Puts a lesson's work in the editor. An attempt is an ordinary draft, which the progress record points to.
 * So nothing is ever written over: starting again, or opening the solution, leaves the attempt among the drafts.
 */
export class Desk {
  readonly progress: Progress;
  readonly #playground: Playground;
  readonly #laid = signal<Laid | undefined>(undefined);
  /** Undefined once the editor has gone on to an example, a file or another draft. */
  readonly current = computed(() => {
    const laid = this.#laid.value;
    return laid && laid.name === this.#playground.drafts.name.value ? laid : undefined;
  });

  constructor(playground: Playground, course: string) {
    this.#playground = playground;
    this.progress = new Progress(course);
    effect(() => {
      const [current, draft] = [this.current.value, playground.drafts.id.value];
      if (current?.kind === "attempt" && draft) this.progress.change(current.lesson, { draft });
    });
  }

  /** Shows the learner's attempt, or else the start. */
  resume(id: string, lesson: Lesson, name: string): void {
    const { drafts } = this.#playground;
    drafts.save();
    const { draft } = this.progress.of(id);
    const current = this.current.peek();
    const laid: Laid = { lesson: id, kind: "attempt", name };
    if ((current?.lesson === id && current.kind === "attempt") || (draft && draft === drafts.id.peek())) {
      drafts.name.value = name;
      this.#laid.value = laid;
      return;
    }
    const saved = draft ? drafts.store.read(draft)?.draft : undefined;
    this.#lay(laid, saved?.work ?? lesson.start, saved && draft);
    // From lesson to lesson, it goes without saying that the work is kept.
    if (current) this.#playground.notice.value = undefined;
  }

  startOver(id: string, lesson: Lesson, name: string): void {
    this.#lay({ lesson: id, kind: "attempt", name }, lesson.start);
    this.progress.change(id, { draft: undefined });
  }

  openSolution(id: string, { start, solution }: Lesson, name: string): void {
    this.#lay({ lesson: id, kind: "solution", name }, newWork({ ...start, template: solution.template, scenario: [] }));
    this.#playground.notice.value = undefined;
  }

  #lay(laid: Laid, work: Work, draft?: string): void {
    this.#playground.open(work, laid.name, draft);
    this.#laid.value = laid;
  }
}
