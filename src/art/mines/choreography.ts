/** Lays one round's events out in time, so that a combo is seen blow by blow. */
import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import { demonGlyph, MINE_GLYPHS } from "../../content/mines/glyphs.ts";
import type { Colour } from "../../core/colour.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import { sumOf, wrapIndex } from "../../core/numbers.ts";
import type { MineEvent, Who } from "../../game/mines/events.ts";
import type { Cue } from "../effects/runner.ts";
import { STEEL } from "../effects/shapes.ts";
import { THEME } from "../theme.ts";
import { COMBO_COLOUR, DAZED_COLOUR } from "./figures.ts";
import {
  dash,
  drift,
  type Effect,
  flash,
  ring,
  slide,
  sparks,
  streak,
  whirl,
} from "./flourishes.ts";

type Of<Type extends MineEvent["type"]> = MineEvent & { type: Type };

/** In ticks: a whole whirl, each thrust of a spear, each cell of a push, and the demons' answer. */
const PACE = { whirl: 12, thrust: 3, push: 2, answer: 3 };
/** However long a combo is, its last blow is shown by then. */
const LATEST = 24;
const LONGEST_LUNGE = 8;
const RAGE = 0xff4020;

/** `you` is where you ended up. */
export function cuesOf(events: readonly MineEvent[], you: Point): Cue<Effect>[] {
  const onThisFloor = events.slice(Math.max(0, events.findIndex(isStairs)));
  const sheet = new CueSheet(pointOf(you));
  for (const event of onThisFloor) sheet.add(event);
  sheet.addFootwork(onThisFloor);
  sheet.addWounds(onThisFloor.filter((event) => event.type === "wounded"));
  return sheet.cues;
}

function isStairs({ type }: MineEvent): boolean {
  return type === "tookStairs";
}

function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

class CueSheet {
  readonly cues: Cue<Effect>[] = [];
  private now = 0;
  private firstStruck: Who | undefined;
  private isWhirling = false;

  constructor(private readonly you: Point) {}

  add(event: MineEvent): void {
    this.addCombo(event);
    this.addBlow(event);
    this.addYours(event);
    this.addTheirs(event);
  }

  /** One number for all your blows, and the ground that they carried you over. */
  addFootwork(events: readonly MineEvent[]): void {
    const blows = events.filter((event) => event.type === "struck");
    const [first] = blows;
    if (!first) return;
    const { demon, blow } = first;
    const text = `-${sumOf(blows, ({ damage }) => damage)}${blow.isFuzzy ? "?" : ""}`;
    const plain = blow.isFuzzy ? THEME.label : STEEL;
    const colour = blows.length > 1 || blow.charge > 0 ? COMBO_COLOUR : plain;
    const at = blows.length > 1 ? { x: this.you.x, y: this.you.y - 1 } : demon;
    const delay = blows.length > 1 ? Math.min(LATEST, this.now) : 0;
    this.cues.push({ delay, effect: drift(at, text, colour, at.y > this.you.y ? 1 : -1) });

    const start = events.find((event) => event.type === "moved")?.from;
    if (start) this.cues.push({ delay: 0, effect: dash(start, this.you, delay + PACE.thrust) });
  }

  /** One number, however many demons had a hand in it. */
  addWounds(wounds: readonly Of<"wounded">[]): void {
    if (wounds.length === 0) return;
    if (this.firstStruck) this.now += PACE.answer;
    const way = (this.firstStruck?.y ?? 0) > this.you.y ? -1 : 1;
    const total = sumOf(wounds, ({ damage }) => damage);
    this.cue(flash(this.you, THEME.danger, 3.5), drift(this.you, `-${total}`, THEME.danger, way));
  }

  private cue(...effects: Effect[]): void {
    for (const effect of effects) this.cues.push({ delay: Math.min(LATEST, this.now), effect });
  }

  private addCombo(event: MineEvent): void {
    if (event.type === "swordCharge") this.lunge(event);
    if (event.type === "whirlwind") this.whirl(event.from, event.at);
    if (event.type === "spearCharge") {
      this.now += PACE.thrust;
      this.cue(streak(this.firstStruck ?? event.from, event.at, COMBO_COLOUR));
    }
    if (event.type === "pushed" && event.cells > 0) {
      const ticks = Math.min(LATEST, event.cells * PACE.push);
      this.cue(streak(event.demon, event.to, COMBO_COLOUR), slide(event.demon, event.to, ticks));
      this.now += ticks;
    }
    if (event.type === "knocked")
      this.cue(ring(event.demon, DAZED_COLOUR, 0.6, 2.2), flash(event.demon, STEEL));
    if (event.type === "doorBroken") this.cue(sparks(event.at, MINE_GLYPHS.door.colour, 3));
  }

  private lunge({ from, at, charge }: Of<"swordCharge">): void {
    const back = Math.min(LONGEST_LUNGE, charge + 1);
    const start = { x: from.x - (at.x - from.x) * back, y: from.y - (at.y - from.y) * back };
    this.cue(streak(start, at, COMBO_COLOUR), ring(at, COMBO_COLOUR, 0.6, 1.2 + back / 5));
  }

  /** Each demon is struck as the edge comes round to it. */
  private whirl(from: Point, at: Point): void {
    const start = angleOf(from, this.firstStruck ?? at);
    if (!this.isWhirling) this.cue(whirl(from, start, PACE.whirl));
    this.isWhirling = true;
    const turned = wrapIndex(angleOf(from, at) - start, 2 * Math.PI) / (2 * Math.PI);
    this.now = Math.round(turned * PACE.whirl);
  }

  private addBlow(event: MineEvent): void {
    if (event.type === "struck") this.strike(event);
    if (event.type !== "killed") return;
    const { demon } = event;
    const { colour } = demonGlyph(demon.level);
    const ticks = Math.min(LATEST, this.now) + 1;
    this.cues.push({ delay: 0, effect: slide(demon, demon, ticks) });
    this.cue(sparks(demon, colour, 1.5 + demon.level / 6));
    if (demon.level === BOSS_LEVEL) this.burst(demon, [STEEL, COMBO_COLOUR, RAGE], 9);
  }

  private strike({ demon, blow }: Of<"struck">): void {
    this.firstStruck ??= demon;
    this.cue(flash(demon, blow.isFuzzy ? THEME.label : STEEL));
  }

  private addYours(event: MineEvent): void {
    const { you } = this;
    const heal = (healed: number) => drift(you, `+${healed}`, THEME.good);
    if (event.type === "drank") this.cue(ring(you, THEME.good, 3, 0.6), heal(event.healed));
    if (event.type === "rested") this.cue(flash(you, THEME.good), heal(event.mushrooms));
    if (event.type === "levelled") this.burst(you, [THEME.money, THEME.good], 5);
    if (event.type === "tookStairs") this.cue(ring(you, MINE_GLYPHS.down.colour, 4, 0.6));
    if (event.type === "died") this.burst(you, [RAGE], 4);
    if (event.type === "pickedUp" && event.item.kind === "weapon")
      this.cue(ring(you, DAZED_COLOUR, 0.6, 2.5));
    if (event.type === "temperChanged" && event.to !== "calm" && event.from !== "berserk")
      this.burst(you, event.to === "berserk" ? [RAGE, RAGE] : [THEME.warning], 4);
  }

  private addTheirs(event: MineEvent): void {
    if (event.type === "woke") this.cue(drift(event.demon, "!!", THEME.warning));
    if (event.type === "summoned") this.cue(ring(event.demon, 0xe060ff, 2.5, 0.4));
    if (event.type !== "demonAte") return;
    const { demon, meal, healed } = event;
    this.cue(flash(demon, MINE_GLYPHS.mushroom.colour));
    if (meal === "healed") this.cue(drift(demon, `+${healed}`, MINE_GLYPHS.mushroom.colour));
    if (meal === "grew")
      this.cue(ring(demon, RAGE, 0.6, 2.2), drift(demon, `↑${demon.level + 1}`, THEME.warning));
  }

  /** A ring of each colour, one after another. */
  private burst(at: Point, colours: readonly Colour[], radius: number): void {
    for (const [index, colour] of colours.entries()) {
      const delay = Math.min(LATEST, this.now) + index * PACE.thrust;
      this.cues.push({ delay, effect: ring(at, colour, 0.8, radius) });
    }
  }
}
