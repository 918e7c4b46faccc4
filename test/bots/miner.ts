/** A hero of the mines who sees only the view, and fights by footwork. */
import { demonKind } from "../../src/content/mines/demons.ts";
import { MINE_WEAPONS } from "../../src/content/mines/weapons.ts";
import { FOUR_WAYS, plus, samePoint, stepFrom, stepsBetween } from "../../src/core/geometry.ts";
import { sumOf } from "../../src/core/numbers.ts";
import { CHART, codeAt } from "../../src/game/mines/chart.ts";
import { damageOf, demonDamage } from "../../src/game/mines/damage.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { isWorthVisiting, wayTo } from "../../src/game/mines/wayfinding.ts";
import type { Mine } from "../../src/world/mine/types.ts";

const MOST_ROUNDS = 60_000;
/** It likes its level to be this far above the number of stairs down to a floor. */
const CAUTION = 4;
/** How many rounds running it waits for a demon to come to it. */
const PATIENCE = 3;
/** With this many mushrooms it gathers only those that are next to it. */
const FULL_POUCH = 150;

const blocksApart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const stepTo = (hero, cell) => ({ type: "step", step: stepFrom(hero, cell) });

function gapTo(cell, demon) {
  return demonKind(demon.level).isWinged ? stepsBetween(cell, demon) : blocksApart(cell, demon);
}

/** The most that could be done to a hero at a cell before the next move. */
function perilAt({ demons }, cell) {
  const near = demons.filter((demon) => demon.knocked === 0 && gapTo(cell, demon) <= 1);
  return sumOf(near, ({ level }) => demonDamage(level).max);
}

export class Miner {
  private way = [];
  private waited = 0;
  /** Rounds until it tries to rest again, having been kept awake. */
  private restless = 0;
  private lastPath = "";
  private isLeaving = false;
  private isFleeing = false;
  private readonly known = new Set([""]);
  private readonly cleared = new Set();
  /** The level at which it last ran from each floor. */
  private readonly fled = new Map();

  /** The next command, given the view and the events of the last one. */
  next(view, events = []) {
    if (view.round >= MOST_ROUNDS) return { type: "giveUp" };
    this.restless = events[0]?.reason === "demonAwake" ? 8 : this.restless - 1;
    if (view.path !== this.lastPath || view.demons.length > 0) this.way = [];
    if (view.path !== this.lastPath) this.isFleeing = false;
    this.lastPath = view.path;
    const flight = this.isFleeing ? retreat(view) : undefined;
    this.isFleeing = flight !== undefined;
    if (flight) this.way = [];
    const command = flight ?? this.fight(view) ?? this.recover(view) ?? this.travel(view);
    this.waited = command.type === "wait" && view.demons.length > 0 ? this.waited + 1 : 0;
    return command;
  }

  private fight(view) {
    const { hero, demons } = view;
    if (demons.length === 0) return undefined;
    const beside = demons.filter((demon) => blocksApart(hero, demon) === 1);
    const [weakest] = beside.toSorted((a, b) => a.health - b.health);
    const isDoomed = weakest && damageOf({ ...hero, charge: 0 }).min >= weakest.health;
    const spared = { demons: demons.filter((demon) => !isDoomed || demon !== weakest) };
    const peril = perilAt(spared, hero);
    const wayOut = peril >= hero.health ? this.escape(view, peril) : undefined;
    if (wayOut) return wayOut;
    if (weakest) return stepTo(hero, weakest);

    const gap = Math.min(...demons.map((demon) => gapTo(hero, demon)));
    const weapon = weaponFor(view);
    if (gap > 1 && weapon !== hero.wielded) return { type: "wield", weapon };
    const way = wayTo(view, (cell) => demons.some((demon) => samePoint(demon, cell)));
    if (way.length === 0) return undefined;
    const isCharging = hero.heading && samePoint(plus(hero, hero.heading), way[0]);
    const wouldBeHit = perilAt(view, way[0]) > 0;
    if (gap > 1 && wouldBeHit && this.waited < PATIENCE) {
      return isCharging && hero.charge > 0 && chargingStep(view, way)
        ? stepTo(hero, way[0])
        : { type: "wait" };
    }
    return stepTo(hero, chargingStep(view, way) ?? way[0]);
  }

  /** A potion, if it will buy a blow; or else the stairs. */
  private escape(view, peril) {
    const { hero, path } = view;
    const canDrink = hero.potions > 0 && hero.temper !== "berserk";
    const isWorthIt = hero.fullHealth - peril * 0.6 > Math.max(hero.health + 2, peril * 0.6);
    if (canDrink && isWorthIt) return { type: "drink" };
    const flight = retreat(view);
    this.isFleeing = flight !== undefined;
    if (flight) this.fled.set(path, hero.level);
    return flight;
  }

  /** It waits out the worst of a rage, so as to be able to drink in the next fight. */
  private recover({ hero, demons }) {
    if (demons.length > 0) return undefined;
    const share = hero.health / hero.fullHealth;
    const isBerserk = hero.temper === "berserk";
    const isShort = hero.fullHealth - hero.health > hero.mushrooms;
    const needsPotion = isShort && share < (hero.potions > 8 ? 0.7 : 0.45) && hero.potions > 0;
    if (needsPotion && !isBerserk) return { type: "drink" };
    if (share < 1 && hero.mushrooms > 0 && this.restless <= 0) return { type: "rest" };
    return hero.mood > hero.berserkAt * 0.7 ? { type: "wait" } : undefined;
  }

  private travel(view) {
    const { hero, rows } = view;
    const isWanted = (cell) =>
      isWorthVisiting(view, cell) &&
      (hero.mushrooms < FULL_POUCH ||
        codeAt(rows, cell) !== CHART.mushroom ||
        blocksApart(hero, cell) === 1);
    if (this.way[0] && samePoint(this.way[0], hero)) this.way.shift();
    const goal = this.way.at(-1);
    if (!goal || !(this.isLeaving || isWanted(goal))) {
      this.way = this.cleared.has(view.path) ? [] : wayTo(view, isWanted);
      this.isLeaving = this.way.length === 0;
      if (this.isLeaving) this.way = this.wayOff(view);
    }
    return this.way[0] ? stepTo(hero, this.way[0]) : { type: "giveUp" };
  }

  /** Towards the deepest uncleared floor that it feels ready for, or else the shallowest. */
  private wayOff(view) {
    const { hero, stairs, path } = view;
    this.cleared.add(path);
    for (const { to } of stairs) this.known.add(to);
    const left = [...this.known].filter((floor) => !this.cleared.has(floor));
    left.sort((a, b) => a.length - b.length);
    const calm = left.filter((floor) => this.fled.get(floor) !== hero.level);
    const isReadyFor = (floor) => hero.level >= floor.length + CAUTION;
    const fallback = calm[0]?.length === left[0]?.length ? calm[0] : left[0];
    const target = calm.findLast(isReadyFor) ?? fallback;
    if (target === undefined) return [];
    const down = stairs.find(({ to }) => target.startsWith(to));
    return down ? wayOnTo(view, (cell) => samePoint(cell, down)) : wayUp(view);
  }
}

function wayOnTo(view, isStair) {
  return isStair(view.hero) ? [...wayTo(view, () => true), view.hero] : wayTo(view, isStair);
}

function wayUp(view) {
  return wayOnTo(view, (cell) => codeAt(view.rows, cell) === CHART.up);
}

/** A step towards the floor above, if nothing can strike on it. What follows can't also hit. */
function retreat(view) {
  const { hero, path, demons } = view;
  if (path === "" || hero.mushrooms < hero.fullHealth / 3) return undefined;
  const way = wayUp(view);
  const isBarred = way.some((cell) => demons.some((demon) => samePoint(demon, cell)));
  const isSafe = way.length === 1 || (way.length > 1 && perilAt(view, way[0]) === 0);
  return isSafe && !isBarred ? stepTo(hero, way[0]) : undefined;
}

/** Straight on, if that leads to a demon as soon as any way does. */
function chargingStep({ hero, demons }, way) {
  const along = FOUR_WAYS.find((step) => {
    const end = { x: hero.x + step.x * way.length, y: hero.y + step.y * way.length };
    return demons.some((demon) => samePoint(demon, end));
  });
  const isClear = along && way.every(({ x, y }) => x === hero.x || y === hero.y);
  return isClear ? plus(hero, along) : undefined;
}

/** The weapon that hits hardest, allowing for the move that the demons in sight invite. */
function weaponFor({ hero, demons }) {
  const isFile = demons.every(({ x }) => x === hero.x) || demons.every(({ y }) => y === hero.y);
  const isCrowd = demons.length > 1;
  const gap = Math.min(...demons.map((demon) => blocksApart(hero, demon)));
  const promise = {
    sword: isFile && gap > 4 ? 1.8 : 1,
    axe: isCrowd && !isFile ? 1.4 : 0.8,
    spear: isCrowd && isFile ? 1.7 : 0.95,
    warhammer: !isCrowd && demons[0].health > 2 * damageOf(hero).max ? 1.1 : 0.8,
  };
  const worthOf = (weapon) => {
    const { min, max } = damageOf({ ...hero, charge: 0 }, weapon);
    return (min + max) * promise[weapon] * (weapon === hero.wielded ? 1.15 : 1);
  };
  const carried = MINE_WEAPONS.filter((weapon) => hero.weapons[weapon] !== undefined);
  return carried.toSorted((a, b) => worthOf(b) - worthOf(a))[0];
}

export function firstAttempt(mine: Mine, seed) {
  return { mine, name: "Bot", seed: String(seed), attempt: 1, maps: {} };
}

/** Plays a game to its end. `watch` is told of each command, and may return a state to go on from. */
export function playMines(setup, watch = (_state, _command, _events) => undefined) {
  const miner = new Miner();
  let state = MINES.begin(setup);
  let events = [];
  while (!state.ending) {
    const command = miner.next(MINES.viewOf(state), events);
    events = MINES.play(state, command);
    if (events[0]?.type === "refused" && events[0].reason !== "demonAwake") {
      throw new Error(`${JSON.stringify(command)} was refused: ${events[0].reason}`);
    }
    state = watch(state, command, events) ?? state;
  }
  return state;
}
