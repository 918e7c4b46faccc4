import type { Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import type { Span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { MineEvent } from "../../game/mines/events.ts";
import type { Glow } from "../light.ts";
import { THEME } from "../theme.ts";
import { cuesOf } from "./choreography.ts";
import type { Effect } from "./flourishes.ts";

/** `rise` keeps it clear of you, your neighbours and their numbers. */
const CAPTION = { ticks: 32, rise: 4 };
/** More than any round of a real game sets off, and few enough to draw whatever a file holds. */
const MOST_RUNNING = 120;

/** Brief animations of what has just happened. The rules have already moved on; nothing waits. */
export class MineEffects {
  /** One that has yet to begin has an age below 0. */
  private running: { effect: Effect; age: number }[] = [];
  private caption: { words: Span; ticksLeft: number } | undefined;

  get isRunning(): boolean {
    return this.running.length > 0 || this.caption !== undefined;
  }

  /** Starts one round's effects. What the last had yet to show is dropped, as it is no longer so. */
  show(events: readonly MineEvent[], you: Point, caption: Span | undefined): void {
    if (events.some(({ type }) => type === "tookStairs")) this.clear();
    const begun = this.running.filter(
      ({ effect, age }) => age >= 0 && !effect.standsInFor && !effect.carries,
    );
    const fresh = cuesOf(events, you).map(({ effect, delay }) => ({ effect, age: -delay }));
    this.running = [...begun, ...fresh].slice(-MOST_RUNNING);
    if (caption) this.caption = { words: caption, ticksLeft: CAPTION.ticks };
  }

  clear(): void {
    this.running = [];
    this.caption = undefined;
  }

  tick(): void {
    for (const run of this.running) run.age++;
    this.running = this.running.filter(({ effect, age }) => age < effect.ticks);
    if (this.caption && --this.caption.ticksLeft === 0) this.caption = undefined;
  }

  standsInFor(demon: number): boolean {
    return this.showing().some(({ effect }) => effect.standsInFor === demon);
  }

  /** Where you are to be drawn, if that isn't where you are. */
  carriedTo(): Point | undefined {
    return this.showing().flatMap(({ effect, progress }) => effect.carries?.(progress) ?? [])[0];
  }

  glows(): Glow[] {
    return this.showing().flatMap(({ effect, progress }) => effect.glow?.(progress) ?? []);
  }

  paint(layer: "under" | "label" | "over", map: Surface): void {
    for (const { effect, progress } of this.showing()) effect[layer]?.(map, progress);
  }

  /** `you` is on the screen. The caption goes over your head, or failing that under your feet. */
  paintCaption(screen: Surface, you: Point): void {
    if (!this.caption) return;
    const { text, colour } = this.caption.words;
    const width = text.length + 2;
    const x = clamp(you.x + 1 - Math.floor(width / 2), 0, screen.width - width);
    const y = you.y >= CAPTION.rise ? you.y - CAPTION.rise : you.y + CAPTION.rise;
    screen.write(x, y, ` ${text} `, THEME.space, colour);
  }

  private showing(): { effect: Effect; progress: number }[] {
    const begun = this.running.filter(({ age }) => age >= 0);
    return begun.map(({ effect, age }) => ({ effect, progress: age / effect.ticks }));
  }
}
