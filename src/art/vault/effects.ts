import type { Surface } from "../../core/surface.ts";
import type { Glow } from "../light.ts";
import type { Cue } from "./choreography.ts";
import type { Effect } from "./flourishes.ts";

/** More than any turn of a real game sets off, and few enough to draw whatever a file holds. */
const MOST_RUNNING = 60;

/** Brief animations of what has just happened. The rules have already moved on; nothing waits. */
export class VaultEffects {
  /** One that has yet to begin has an age below 0. */
  private running: { effect: Effect; age: number }[] = [];

  get isRunning(): boolean {
    return this.running.length > 0;
  }

  /** News takes the place of whatever was showing. A turn without any lets that play out. */
  start(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    this.running = cues.slice(-MOST_RUNNING).map(({ effect, delay }) => ({ effect, age: -delay }));
  }

  clear(): void {
    this.running = [];
  }

  tick(): void {
    this.running = this.running.filter((run) => ++run.age < run.effect.ticks);
  }

  glows(): Glow[] {
    return this.begun().flatMap(({ effect, age }) => effect.glow?.(age / effect.ticks) ?? []);
  }

  paint(layer: "under" | "over", map: Surface): void {
    for (const { effect, age } of this.begun()) effect[layer]?.(map, age / effect.ticks);
  }

  private begun() {
    return this.running.filter(({ age }) => age >= 0);
  }
}
