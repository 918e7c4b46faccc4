/** The choice of a creature for a place, and its making. */
import type { TraitName } from "../../content/vault/calls.ts";
import type { Mark } from "../../content/vault/conditions.ts";
import { rolled } from "../../content/vault/rolls.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { branchOf, dangerOf, isBoss } from "../pack/kinds.ts";
import type { CreatureKind, Pack, Place } from "../pack/types.ts";
import { isFoundAt, nearestInDepth } from "./depths.ts";
import { kitItem, randomItem } from "./items.ts";
import type { Creature } from "./types.ts";

/** A rank off either end of the list becomes one of this many at that end. */
const END_RANKS = 5;
/** After this many that don't wander, it is taken that none at this depth does. */
const WANDERER_TRIES = 100;
const XP_PER_EXTRA_LEVEL = 10;

/** Hit points add to experience: `times` for each whole `per` of them. The highest level first. */
const HEALTH_BONUSES = [
  { fromLevel: 10, per: 6, times: 20 },
  { fromLevel: 7, per: 6, times: 4 },
  { fromLevel: 2, per: 6, times: 1 },
  { fromLevel: 0, per: 8, times: 1 },
];

/**
 * One of the branch's creatures, but never a boss: one whose depths take in the place, or one of a
 * rank near it. Undefined if none will do.
 */
export function pickCreature(
  pack: Pack,
  place: Place,
  dice: Dice,
  isWanderer: boolean,
): CreatureKind | undefined {
  const danger = dangerOf(pack, place);
  const dwellers = dwellersOf(pack, place.branch);
  if (dwellers.length === 0) return undefined;
  const ranked = dwellers.filter(({ depths }) => depths === null);
  const placed = dwellers.filter((kind) => kind.depths !== null && isFoundAt(kind, danger));
  const suited = placed.length + ranked.length > 0 ? placed : nearestInDepth(dwellers, danger);
  const { rankSpread, ranksPerDepth } = pack.figures;
  const rankedShare = Math.min(ranked.length, rankSpread.sides || 1);
  const rankedChance = rankedShare / (rankedShare + suited.length);
  const rollRank = () => danger * ranksPerDepth + rolled(dice, rankSpread);
  for (let tries = 0; tries < WANDERER_TRIES; tries++) {
    const isRanked = suited.length === 0 || dice.chance(rankedChance);
    const kind = isRanked ? byRank(ranked, rollRank(), dice) : dice.pick(suited);
    if (kind.wanders || !isWanderer) return kind;
  }
  return undefined;
}

/** Asleep, with only its kit, and as strong as it is at that depth. */
export function makeCreature(
  pack: Pack,
  kind: CreatureKind,
  depth: number,
  at: Point,
  dice: Dice,
): Creature {
  const extra = Math.max(0, depth - pack.figures.tougherPast);
  const level = kind.level + extra;
  const health = Math.max(1, rolled(dice, { ...kind.health, count: kind.health.count + extra }));
  const magic = rolled(dice, kind.magic);
  return {
    id: 0,
    kind: kind.name,
    x: at.x,
    y: at.y,
    level,
    health,
    fullHealth: health,
    accuracy: rolled(dice, kind.accuracy),
    evasion: rolled(dice, kind.evasion),
    armour: rolled(dice, kind.armour) + extra,
    speed: rolled(dice, kind.speed),
    xp: kind.xp + extra * XP_PER_EXTRA_LEVEL + healthBonus(level, health),
    isAwake: false,
    marks: firstMarks(pack, kind, depth),
    disguise: hasTrait(kind, "mimics") ? (randomItem(pack, dice, depth) ?? null) : null,
    carried: kind.kit.map((id) => kitItem(pack, id, dice)),
    goal: null,
    grip: 0,
    magic,
    fullMagic: magic,
    fading: {},
    wielded: null,
    worn: null,
  };
}

function dwellersOf(pack: Pack, branch: string): CreatureKind[] {
  const listed = branchOf(pack, branch).creatures;
  return pack.creatures.filter(
    ({ name, isNative }) => !isBoss(pack, name) && (listed ? listed.includes(name) : !isNative),
  );
}

function byRank(ranked: CreatureKind[], rank: number, dice: Dice): CreatureKind {
  return (
    ranked[rank] ?? dice.pick(rank < 0 ? ranked.slice(0, END_RANKS) : ranked.slice(-END_RANKS))
  );
}

function healthBonus(level: number, health: number): number {
  const bonus = HEALTH_BONUSES.find(({ fromLevel }) => level >= fromLevel);
  return bonus ? Math.floor(health / bonus.per) * bonus.times : 0;
}

function firstMarks(pack: Pack, kind: CreatureKind, depth: number): Mark[] {
  const marks: Mark[] = [];
  if (hasTrait(kind, "invisible")) marks.push("invisible");
  if (depth >= pack.figures.hastedFrom) marks.push("hasted");
  return marks;
}

function hasTrait({ traits }: CreatureKind, trait: TraitName): boolean {
  return traits.some(({ name }) => name === trait);
}
