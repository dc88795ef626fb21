import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { describe } from "../../engine/download";
import type { RehearsedOperation } from "../../engine/protocol";
import type { Session } from "../../state/session";
import { Player } from "./player";
import { Run } from "./run";

export type Action = RehearsedOperation["action"];
export type Settings = Omit<RehearsedOperation, "action" | "template" | "parameters">;

/** Where the player goes once the engine has answered. */
export interface Cue {
  time(run: Run): number;
  play: boolean;
}

const GONE = ["DELETE_COMPLETE", "CREATE_ROLLBACK_COMPLETE"];
const AT_END: Cue = { time: () => Infinity, play: false };
const FROM_START: Cue = { time: () => 0, play: true };

/** Keeps the runs in step with `session.scenario`. Every interaction edits that, and the engine is asked again. */
export class Simulation {
  readonly player = new Player();
  /** One for each operation of the scenario that was last answered. */
  readonly runs = signal<Run[]>([]);
  /** Which of `runs` is on show. */
  readonly index = signal(0);
  /** Why the engine gave no answer. */
  readonly failure = signal<string | undefined>(undefined);
  /** Whether new operations get the scripts' signals. */
  readonly scriptsSend = signal(true);
  /** The settings of the operation on show; before there is one, those for the first. */
  readonly settings = computed<Settings>(() => this.#session.scenario.value[this.index.value] ?? this.#draft.value);
  /** The latest operation that was carried out, if it left a stack. */
  readonly stack = computed(() => {
    const last = this.runs.value.findLast((run) => !run.refused);
    return last && !GONE.includes(last.result.status) ? last : undefined;
  });

  readonly #session: Session;
  readonly #draft = signal<Settings>({});
  #answered: RehearsedOperation[] | undefined;
  /** Our latest edit. Any other scenario came with a link or a draft, and opens at its end. */
  #edit: { scenario: RehearsedOperation[]; index: number; cue: Cue } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Works while `shown`, until the returned function is called. */
  start(shown: ReadonlySignal<boolean>): () => void {
    const stops = [
      effect(() => {
        const scenario = this.#session.scenario.value;
        if (shown.value && scenario !== this.#answered) untracked(() => this.ask());
      }),
      effect(() => (shown.value && this.player.playing.value ? this.player.animate() : undefined)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  ask(): void {
    const { scenario, engine } = this.#session;
    const operations = scenario.peek();
    const isCurrent = () => operations === scenario.peek();
    if (operations.length === 0) {
      this.#accept(operations, []);
      return;
    }
    engine.latest(this, "rehearse", { operations }).then(
      (reply) => {
        if (!reply || !isCurrent()) return;
        const runs = reply.operations.map((result, i) => new Run(operations[i] as RehearsedOperation, result));
        this.#accept(operations, runs);
      },
      (problem) => {
        if (isCurrent()) this.failure.value = describe(problem);
      },
    );
  }

  /** Adds an operation on what is now in the editor. `afresh` starts over first. */
  perform(action: Action, afresh = false): void {
    const runs = this.runs.peek();
    const earlier = afresh ? [] : this.#session.scenario.peek();
    // A refusal changed nothing, so it makes way for the next attempt.
    const last = runs.at(-1);
    const kept = last?.refused && last.operation === earlier.at(-1) ? earlier.slice(0, -1) : earlier;
    const operation: RehearsedOperation = {
      action,
      ...(action !== "delete" && { ...this.#session.input.peek(), sendScriptSignals: this.scriptsSend.peek() }),
      ...this.#inherited(action),
    };
    this.#commit([...kept, operation], kept.length, FROM_START);
  }

  /** Changes the operation on show. Without a cue, the clock stays where it is. */
  change(changes: Settings, cue: Cue = this.#stay()): void {
    const scenario = this.#session.scenario.peek();
    const index = this.index.peek();
    const operation = scenario[index];
    if (operation) this.#commit(scenario.with(index, tidy({ ...operation, ...changes })), index, cue);
    else this.#draft.value = tidy({ ...this.#draft.peek(), ...changes });
  }

  /** Takes back the last operation. */
  undo(): void {
    const scenario = this.#session.scenario.peek().slice(0, -1);
    this.#commit(scenario, scenario.length - 1, AT_END);
  }

  startOver(): void {
    this.#commit([], 0, AT_END);
  }

  visit(index: number, cue = AT_END): void {
    const run = this.runs.peek()[index];
    batch(() => {
      this.index.value = Math.max(index, 0);
      this.player.load(run, run ? cue.time(run) : 0, cue.play);
    });
  }

  /** Options carry over to the next operation. Signals and failures belong to one, or were set ahead of the first. */
  #inherited(action: Action): Settings {
    const { disableRollback, replacement, timeoutMinutes, durations = {} } = this.settings.peek();
    const { fail, failRollback } = this.#draft.peek();
    const standing = new Set(action === "create" ? [] : this.stack.peek()?.result.resources);
    const nodes = [
      ...(this.stack.peek()?.result.graph.nodes.filter(({ name }) => standing.has(name)) ?? []),
      ...(action === "delete" ? [] : (this.#session.analysis.peek()?.graph.nodes ?? [])),
    ];
    const known = new Set(nodes.flatMap(({ name, type }) => [name, type]));
    return tidy({
      disableRollback,
      replacement,
      timeoutMinutes,
      durations: Object.fromEntries(Object.entries(durations).filter(([key]) => known.has(key))),
      fail: fail?.filter((name) => known.has(name)),
      failRollback: failRollback?.filter((name) => known.has(name)),
    });
  }

  #stay(): Cue {
    const { time, ended, playing, stalledOn } = this.player;
    const now = time.peek();
    return ended.peek() ? AT_END : { time: () => now, play: playing.peek() || !!stalledOn.peek() };
  }

  #commit(scenario: RehearsedOperation[], index: number, cue: Cue): void {
    this.#edit = { scenario, index, cue };
    this.#session.scenario.value = scenario;
  }

  #accept(scenario: RehearsedOperation[], runs: Run[]): void {
    const edit = this.#edit?.scenario === scenario ? this.#edit : undefined;
    this.#answered = scenario;
    batch(() => {
      this.failure.value = undefined;
      this.runs.value = runs;
      this.#draft.value = {};
      // Other work has been opened, which must not inherit this switch.
      if (!edit) this.scriptsSend.value = true;
      this.visit(edit?.index ?? runs.length - 1, edit?.cue);
    });
  }
}

/** Without the fields that say nothing, to keep links short. */
function tidy<T extends Settings>(settings: T): T {
  const saysSomething = ([name, value]: [string, unknown]) =>
    typeof value === "object"
      ? name === "parameters" || Object.keys(value ?? {}).length > 0
      : value !== undefined && value !== false;
  return Object.fromEntries(Object.entries(settings).filter(saysSomething)) as T;
}
