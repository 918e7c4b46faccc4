/** Brief animations of what has just happened. The rules have already moved on; nothing waits. */
import type { Glow } from "../light.ts";

/** Each function of an effect is given how far through its life it is, from 0 to 1. */
export interface Timed {
  ticks: number;
  glow?(progress: number): Glow;
}

export interface Cue<Effect> {
  /** In ticks. */
  delay: number;
  effect: Effect;
}

/** As much of a runner as a scene needs. */
export type Animation = Pick<EffectRunner<Timed>, "isRunning" | "tick" | "clear">;

/** Keeps the time for one game's effects. A subclass says what starts them, and paints them. */
export class EffectRunner<Effect extends Timed> {
  /** One that has yet to begin has an age below 0. */
  private running: { effect: Effect; age: number }[] = [];

  /** Past `most` effects, the oldest are dropped. */
  constructor(private readonly most = Infinity) {}

  get isRunning(): boolean {
    return this.running.length > 0;
  }

  clear(): void {
    this.running = [];
  }

  tick(): void {
    for (const run of this.running) run.age++;
    this.running = this.running.filter(({ effect, age }) => age < effect.ticks);
  }

  glows(): Glow[] {
    return this.showing().flatMap(({ effect, progress }) => effect.glow?.(progress) ?? []);
  }

  protected start(cues: readonly Cue<Effect>[]): void {
    const fresh = cues.map(({ effect, delay }) => ({ effect, age: -delay }));
    this.running = [...this.running, ...fresh].slice(-this.most);
  }

  /** Drops all that have yet to begin, and any others that aren't wanted. */
  protected keepBegun(isWanted: (effect: Effect) => boolean): void {
    this.running = this.running.filter(({ effect, age }) => age >= 0 && isWanted(effect));
  }

  protected showing(): { effect: Effect; progress: number }[] {
    const begun = this.running.filter(({ age }) => age >= 0);
    return begun.map(({ effect, age }) => ({ effect, progress: age / effect.ticks }));
  }
}
