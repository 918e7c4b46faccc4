/** Lays one command's events out in time: the throw, then the wound, then the answer. */
import { CONDITIONS } from "../../content/vault/conditions.ts";
import type { Colour } from "../../core/colour.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import type { VaultEvent } from "../../game/vault/events.ts";
import { isInView, type VaultView } from "../../game/vault/view.ts";
import type { Cue } from "../effects/runner.ts";
import { STEEL } from "../effects/shapes.ts";
import { THEME } from "../theme.ts";
import { SENSED } from "./figures.ts";
import {
  bolt,
  drift,
  type Effect,
  flash,
  flight,
  glint,
  lingering,
  ring,
  sparks,
} from "./flourishes.ts";

/** In ticks. However much happens in a turn, the last of it begins by then. */
const LATEST = 20;
const WARD = 0x90d8ff;
const DUST = 0xc8a878;
const RUST = 0xc86830;
const ELEMENTS = new Map([
  ["fire", 0xff6820],
  ["cold", 0x70d0ff],
  ["lightning", 0xfff070],
]);

export function elementColour(element: string): Colour {
  return ELEMENTS.get(element) ?? SENSED;
}

export function cuesOf(
  events: readonly VaultEvent[],
  before: VaultView,
  view: VaultView,
): Cue<Effect>[] {
  const arrival = events.findLastIndex(({ type }) => type === "arrived");
  const here = events.slice(Math.max(0, arrival));
  const cues: Cue<Effect>[] = [];
  let now = 0;
  for (const event of here) {
    if (event.type === "killed" && event.who && now > 0)
      cues.push({ delay: 0, effect: lingering(event.who, now) });
    for (const effect of effectsOf(event, view.hero)) cues.push({ delay: now, effect });
    now = Math.min(LATEST, now + ticksTaken(event));
  }
  const late = [...woundsOf(here, view.hero), ...glintsOf(before, view)];
  return [...cues, ...late.map((effect) => ({ delay: now, effect }))];
}

function ticksTaken(event: VaultEvent): number {
  if (event.type === "threw" || event.type === "shot") return flight(event.path, event.item).ticks;
  if (event.type === "bolt") return Math.ceil(event.path.length / 2);
  return 0;
}

/** One number for all that hurt you, on the other side from the number for your own blow. */
function woundsOf(events: readonly VaultEvent[], you: Point): Effect[] {
  const total = sumOf(events, (event) => (event.type === "hurt" ? event.damage : 0));
  if (total === 0) return [];
  const isFoeBelow = events.some((event) => event.type === "attacked" && isBelow(event.who, you));
  return [flash(you, THEME.danger, 6), drift(you, `-${total}`, THEME.danger, isFoeBelow ? -1 : 1)];
}

function isBelow(cell: Point | null, you: Point): boolean {
  return cell !== null && cell.y > you.y;
}

/** Treasure catches the light as it comes into sight. */
function glintsOf(before: VaultView, view: VaultView): Effect[] {
  const wasSeen = (cell: Point) =>
    isInView(before, cell) && before.things.some((thing) => samePoint(thing, cell));
  return view.things
    .filter((thing) => thing.class === "gold" || thing.class === "prize")
    .filter((thing) => isInView(view, thing) && !wasSeen(thing))
    .map((thing) => glint(thing, thing.colour));
}

function effectsOf(event: VaultEvent, you: Point): Effect[] {
  return [...combatEffects(event, you), ...ownEffects(event, you), ...magicEffects(event, you)];
}

function combatEffects(event: VaultEvent, you: Point): Effect[] {
  if (event.type === "threw" || event.type === "shot") return [flight(event.path, event.item)];
  if (!("who" in event) || !event.who) return [];
  const { who } = event;
  const away = isBelow(who, you) ? 1 : -1;
  switch (event.type) {
    case "wounded":
      return [flash(who, STEEL), drift(who, `-${event.damage}`, STEEL, away)];
    case "killed":
      return [
        flash(who, STEEL),
        sparks(who, who.colour),
        drift(who, `-${event.damage}`, STEEL, away),
      ];
    case "gazed":
    case "unmasked":
      return [ring(who, who.colour, 1, 6)];
    case "unharmed":
      return [ring(who, WARD, 3, 2)];
    case "creatureCast":
    case "creatureUsed":
      return [sparks(who, SENSED)];
    case "dazed":
    case "changed":
    case "polymorphed":
    case "vanished":
      return [ring(who, SENSED, 3, 1)];
    default:
      return [];
  }
}

function ownEffects(event: VaultEvent, you: Point): Effect[] {
  switch (event.type) {
    case "arrived":
      return [ring(you, STEEL, 9, 1)];
    case "teleported":
      return [sparks(event.from, SENSED), ring(event.to, SENSED, 9, 1)];
    case "found":
      return [ring(event.at, THEME.key, 3, 1)];
    case "healed":
      return [ring(you, THEME.good, 5, 1), drift(you, `+${event.amount}`, THEME.good)];
    case "levelChanged":
      return [ring(you, event.by > 0 ? THEME.money : THEME.danger, 1, 9)];
    case "conditionBegan":
      return [flash(you, CONDITIONS[event.condition].isGood ? THEME.good : SENSED, 6)];
    case "trapSprung":
      return [flash(event.at, THEME.warning, 6), sparks(event.at, THEME.warning, 4)];
    case "scorched":
      return [sparks(you, elementColour("fire"), 4)];
    case "rusted":
      return [sparks(you, RUST)];
    case "pickedUp":
      if (event.item.class === "prize") return [ring(you, event.item.colour, 1, 24)];
      return event.item.class === "gold" ? [drift(you, `+${event.count}`, THEME.money)] : [];
    case "died":
      return [ring(you, THEME.danger, 1, 10)];
    default:
      return [];
  }
}

function magicEffects(event: VaultEvent, you: Point): Effect[] {
  switch (event.type) {
    case "bolt":
      return event.path.length > 0 ? [bolt(event.path, elementColour(event.element))] : [];
    case "cast":
      return [sparks(you, SENSED, 4), flash(you, SENSED, 8)];
    case "magicChanged":
      return event.by > 0 ? [ring(you, WARD, 6, 1), drift(you, `+${event.by}`, WARD)] : [];
    case "absorbed":
      return [ring(you, WARD, 3, 2)];
    case "dug":
      return event.cells.map((cell) => sparks(cell, DUST));
    case "detected":
      return event.cells.map((cell) => ring(cell, SENSED, 4, 1));
    case "enchanted":
      return [sparks(you, elementColour("cold"))];
    case "felt":
      if (event.feeling === "mapped") return [ring(you, SENSED, 1, 50)];
      if (event.feeling === "drained") return [ring(you, THEME.danger, 1, 12)];
      return event.feeling === "roomLit" ? [ring(you, STEEL, 1, 14)] : [];
    default:
      return [];
  }
}
