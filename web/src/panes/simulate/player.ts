import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../graph/collections";
import type { Run, Wait } from "./run";

const SECONDS_PER_BEAT = 0.8;
/** At normal speed no operation takes longer than this to watch. */
const LONGEST_SECONDS = 20;
/** After a frozen or hidden tab the clock carries on, and does not jump. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Moves a clock over the events of one run. It changes nothing in the scenario. */
export class Player {
  readonly run = signal<Run | undefined>(undefined);
  readonly time = signal(0);
  /** How many events have happened. Stepping can stop between two of the same instant. */
  readonly cursor = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The wait that playback stopped at, because nothing is going to satisfy it. */
  readonly stalledOn = signal<Wait | undefined>(undefined);
  readonly position = computed(() => this.run.value?.scale.position(this.time.value) ?? 0);
  readonly ended = computed(() => this.cursor.value >= (this.run.value?.events.length ?? 0));
  /** The time to show: whole seconds, except at an event. */
  readonly clock = computed(() => {
    const latest = this.run.value?.events[this.cursor.value - 1]?.at ?? 0;
    return Math.max(latest, Math.floor(this.time.value));
  });
  /** The stall that the user chose to play past. */
  #passed: number | undefined;

  load(run: Run | undefined, time: number, playing: boolean): void {
    batch(() => {
      this.run.value = run;
      this.seek(time);
      this.playing.value = playing && !this.ended.value;
      if (!playing && !this.ended.value) this.stalledOn.value = run?.waits.find(({ stallsAt }) => stallsAt === time);
    });
  }

  seek(wanted: number, cursor?: number): void {
    const run = this.run.peek();
    const time = clamp(wanted, 0, run?.scale.end ?? 0);
    this.#passed = undefined;
    batch(() => {
      this.time.value = time;
      this.cursor.value = cursor ?? run?.cursorAt(time) ?? 0;
      this.stalledOn.value = undefined;
      this.playing.value = false;
    });
  }

  scrub(position: number): void {
    this.seek(this.run.peek()?.scale.time(position) ?? 0);
  }

  /** To the next event, or back to the one before. */
  step(by: 1 | -1): void {
    const events = this.run.peek()?.events ?? [];
    const isPastEvent = this.time.peek() > (events[this.cursor.peek() - 1]?.at ?? 0);
    const cursor = clamp(this.cursor.peek() + (by < 0 && isPastEvent ? 0 : by), 1, events.length);
    const event = events[cursor - 1];
    if (event) this.seek(event.at, cursor);
  }

  play(): void {
    batch(() => {
      if (this.ended.peek()) this.seek(0);
      if (this.stalledOn.peek()) this.#passed = this.time.peek();
      this.stalledOn.value = undefined;
      this.playing.value = true;
    });
  }

  pause(): void {
    this.playing.value = false;
  }

  /** Advances on every frame until the returned function is called. */
  animate(): () => void {
    let previous: number | undefined;
    const onFrame = (now: number) => {
      frame = requestAnimationFrame(onFrame);
      this.advance(Math.min((now - (previous ?? now)) / 1000, LONGEST_FRAME_SECONDS));
      previous = now;
    };
    let frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  }

  /** Plays for some seconds of real time. */
  advance(seconds: number): void {
    const run = this.run.peek();
    if (!run || !this.playing.peek()) return;
    const length = clamp(run.scale.beats * SECONDS_PER_BEAT, SECONDS_PER_BEAT, LONGEST_SECONDS);
    const from = this.time.peek();
    let to = Math.max(from, run.scale.time(this.position.peek() + (seconds * this.speed.peek()) / length));
    let stall: Wait | undefined;
    // Backwards, so that of waits that stall together the first is chosen.
    for (const wait of run.waits.toReversed()) {
      const { stallsAt = -1 } = wait;
      if (from <= stallsAt && stallsAt <= to && stallsAt !== this.#passed) [stall, to] = [wait, stallsAt];
    }
    batch(() => {
      this.time.value = to;
      this.cursor.value = run.cursorAt(to);
      this.stalledOn.value = stall;
      this.playing.value = !stall && !this.ended.value;
    });
  }
}
