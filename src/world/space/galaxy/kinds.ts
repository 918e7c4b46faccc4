/** What each system has become, by how far it lies from a seat and from a border. */
import type { People } from "../../../content/peoples.ts";
import type { SystemKind } from "../../../content/systems.ts";
import type { Dice } from "../../../core/dice.ts";
import { several } from "../rolls.ts";
import type { Site } from "../types.ts";
import type { Territories } from "./territories.ts";
import type { Web } from "./web.ts";

const GRAVEYARDS = { min: 6, max: 9 };
const RUBBLE_FIELDS = { min: 9, max: 12 };
/** Of the rest, the most homely are settled and the least are desolate. */
const SETTLED_SHARE = 0.42;
const DESOLATE_SHARE = 0.26;
/** Luck counts for as much as this many jumps from a seat. */
const LUCK = 8;
/** These two go by the jumps to a foreign system: none, one, two. */
const GRAVEYARD_WEIGHTS = [0, 8, 1];
const SETTLER_CHANCES = [0, 0.8, 0.35];
const MANNED_GRAVEYARD_CHANCE = 0.5;
/** A full tank gets you from fuel to anywhere and back. */
const FURTHEST_FROM_FUEL = 2;
const TANK_JUMPS = 2 * FURTHEST_FROM_FUEL;

/** A system's part in the galaxy, before it has a name or a position. */
type Lot = Omit<Site, "name" | "x" | "y">;

interface Border {
  people: People;
  jumps: number;
}

export function castLots(web: Web, territories: Territories, dice: Dice): Lot[] {
  const remoteness = web.jumpsFrom(Object.values(territories.seats));
  const borders = findBorders(web, territories);
  const kinds = dealKinds(remoteness, borders, dice);
  const lots = web.systems.map((n): Lot => {
    const kind = kinds.get(n) ?? "desolate";
    const border = borders.get(n);
    const sellsFuel =
      kind === "graveyard" ? dice.chance(MANNED_GRAVEYARD_CHANCE) : kind !== "desolate";
    const rival = border?.people ?? null;
    const isShared = sellsFuel && dice.chance(SETTLER_CHANCES[border?.jumps ?? 0] ?? 0);
    const people = territories.holderOf(n);
    const settlers = isShared ? rival : null;
    return { n, kind, people, settlers, sellsFuel, rival, remoteness: remoteness.get(n) ?? 0 };
  });
  foundOutposts(lots, web);
  bridgeGaps(lots, web);
  return lots;
}

/** The nearest foreign people, for each system within two jumps of one. */
function findBorders(web: Web, { holderOf }: Territories): Map<number, Border> {
  const borders = new Map<number, Border>();
  for (const n of web.systems) {
    const abroad = web.neighbours(n).find((next) => holderOf(next) !== holderOf(n));
    if (abroad !== undefined) borders.set(n, { people: holderOf(abroad), jumps: 1 });
  }
  for (const [n, { people }] of [...borders]) {
    for (const next of web.neighbours(n)) {
      if (!borders.has(next)) borders.set(next, { people, jumps: 2 });
    }
  }
  return borders;
}

/** By quota and not by chance, so that every galaxy has all six. Those left out are desolate. */
function dealKinds(
  remoteness: Map<number, number>,
  borders: Map<number, Border>,
  dice: Dice,
): Map<number, SystemKind> {
  const kinds = new Map<number, SystemKind>([[1, "settled"]]);
  const free = () => [...remoteness.keys()].filter((n) => !kinds.has(n));
  const deal = (kind: SystemKind, systems: readonly number[]) => {
    for (const n of systems) kinds.set(n, kind);
  };
  const seats = free().filter((n) => remoteness.get(n) === 0);
  deal("seat", seats);
  const strife = (n: number) => GRAVEYARD_WEIGHTS[borders.get(n)?.jumps ?? 0] ?? 0;
  deal("graveyard", several(dice, free(), dice.roll(GRAVEYARDS), strife));
  deal("rubble-field", dice.shuffled(free()).slice(0, dice.roll(RUBBLE_FIELDS)));

  const ranked = free()
    .map((n) => ({ n, wildness: (remoteness.get(n) ?? 0) + dice.between(0, LUCK) }))
    .sort((a, b) => a.wildness - b.wildness)
    .map(({ n }) => n);
  const settled = Math.round(ranked.length * SETTLED_SHARE);
  deal("settled", ranked.slice(0, settled));
  deal("frontier", ranked.slice(settled, -Math.round(ranked.length * DESOLATE_SHARE)));
  return kinds;
}

/** Puts people wherever fuel would otherwise be too far off. */
function foundOutposts(lots: readonly Lot[], web: Web): void {
  for (const lot of lots.filter(({ sellsFuel }) => !sellsFuel)) {
    const nearby = [...web.jumpsFrom([lot.n], FURTHEST_FROM_FUEL).keys()];
    if (!nearby.some((n) => lots[n - 1]?.sellsFuel)) foundOutpost(lot);
  }
}

/** Two pumps can still be five jumps apart, which no bare tank crosses. One more goes between. */
function bridgeGaps(lots: readonly Lot[], web: Web): void {
  for (;;) {
    const linked = pumpsLinkedTo(1, lots, web);
    const cutOff = lots.filter(({ n, sellsFuel }) => sellsFuel && !linked.has(n)).map(({ n }) => n);
    const nearLinked = web.jumpsFrom([...linked], FURTHEST_FROM_FUEL);
    const nearCutOff = web.jumpsFrom(cutOff, TANK_JUMPS - 1);
    const between = lots.find(({ n }) => nearLinked.has(n) && nearCutOff.has(n));
    if (!between) return;
    foundOutpost(between);
  }
}

/** Those that a bare tank can get to, filling up at each. */
function pumpsLinkedTo(first: number, lots: readonly Lot[], web: Web): Set<number> {
  const pumps = new Set([first]);
  for (const pump of pumps) {
    for (const n of web.jumpsFrom([pump], TANK_JUMPS).keys()) {
      if (lots[n - 1]?.sellsFuel) pumps.add(n);
    }
  }
  return pumps;
}

function foundOutpost(lot: Lot): void {
  lot.sellsFuel = true;
  if (lot.kind === "desolate") lot.kind = "frontier";
}
