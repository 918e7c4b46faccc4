import type { Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import type { Span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { MineEvent } from "../../game/mines/events.ts";
import { EffectRunner } from "../effects/runner.ts";
import { THEME } from "../theme.ts";
import { cuesOf } from "./choreography.ts";
import type { Effect } from "./flourishes.ts";

/** `rise` keeps it clear of you, your neighbours and their numbers. */
const CAPTION = { ticks: 32, rise: 4 };
/** More than any round of a real game sets off, and few enough to draw whatever a file holds. */
const MOST_RUNNING = 120;

/** A mine's effects, and the caption over your head. */
export class MineEffects extends EffectRunner<Effect> {
  private caption: { words: Span; ticksLeft: number } | undefined;

  constructor() {
    super(MOST_RUNNING);
  }

  override get isRunning(): boolean {
    return super.isRunning || this.caption !== undefined;
  }

  /** Starts one round's effects. What the last had yet to show is dropped, as it is no longer so. */
  show(events: readonly MineEvent[], you: Point, caption: Span | undefined): void {
    if (events.some(({ type }) => type === "tookStairs")) this.clear();
    this.keepBegun((effect) => !effect.standsInFor && !effect.carries);
    this.start(cuesOf(events, you));
    if (caption) this.caption = { words: caption, ticksLeft: CAPTION.ticks };
  }

  override clear(): void {
    super.clear();
    this.caption = undefined;
  }

  override tick(): void {
    super.tick();
    if (this.caption && --this.caption.ticksLeft === 0) this.caption = undefined;
  }

  standsInFor(demon: number): boolean {
    return this.showing().some(({ effect }) => effect.standsInFor === demon);
  }

  /** Where you are to be drawn, if that isn't where you are. */
  carriedTo(): Point | undefined {
    return this.showing().flatMap(({ effect, progress }) => effect.carries?.(progress) ?? [])[0];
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
}
