/** A hero of the mines who sees only the view, and fights by footwork. */
import { demonKind } from "../../src/content/mines/demons.ts";
import { MINE_WEAPONS } from "../../src/content/mines/weapons.ts";
import { FOUR_WAYS, plus, samePoint, stepsBetween } from "../../src/core/geometry.ts";
import { sumOf } from "../../src/core/numbers.ts";
import { CHART, codeAt } from "../../src/game/mines/chart.ts";
import { damageOf, demonDamage } from "../../src/game/mines/damage.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { stepFrom } from "../../src/game/mines/search.ts";
import { isWorthVisiting, wayTo } from "../../src/game/mines/wayfinding.ts";
import type { Mine } from "../../src/world/mine/types.ts";

const MOST_ROUNDS = 30_000;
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
  private readonly trodden = new Set();

  /** `caution` is how many levels it likes to be ahead of the depth before it goes down. */
  constructor(private readonly caution = 1) {}

  /** The next command, given the view and the events of the last one. */
  next(view, events = []) {
    if (view.round >= MOST_ROUNDS) return { type: "giveUp" };
    this.restless = events[0]?.reason === "demonAwake" ? 8 : this.restless - 1;
    if (view.path !== this.lastPath || view.demons.length > 0) this.way = [];
    this.lastPath = view.path;
    this.trodden.add(view.path);
    const command = this.fight(view) ?? this.recover(view) ?? this.travel(view);
    this.waited = command.type === "wait" ? this.waited + 1 : 0;
    return command;
  }

  private fight(view) {
    const { hero, demons } = view;
    if (demons.length === 0) return undefined;
    const canDrink = hero.potions > 0 && hero.temper !== "berserk";
    const isHurt = hero.health < hero.fullHealth * 0.6;
    if (canDrink && isHurt && perilAt(view, hero) >= hero.health) return { type: "drink" };

    const beside = demons.filter((demon) => blocksApart(hero, demon) === 1);
    const [weakest] = beside.toSorted((a, b) => a.health - b.health);
    if (weakest) return stepTo(hero, weakest);

    const gap = Math.min(...demons.map((demon) => gapTo(hero, demon)));
    const weapon = weaponFor(view);
    if (gap > 1 && weapon !== hero.wielded) return { type: "wield", weapon };
    const way = wayTo(view, (cell) => demons.some((demon) => samePoint(demon, cell)));
    if (way.length === 0) return undefined;
    const isCharging = hero.charge > 0 && samePoint(plus(hero, hero.heading), way[0]);
    const wouldBeHit = perilAt(view, way[0]) > 0;
    if (gap > 1 && wouldBeHit && this.waited < PATIENCE) {
      return isCharging && hero.charge > 2 ? stepTo(hero, way[0]) : { type: "wait" };
    }
    return stepTo(hero, chargingStep(view, way) ?? way[0]);
  }

  private recover({ hero, demons }) {
    const isHurt = hero.health < hero.fullHealth;
    const canRest = isHurt && hero.mushrooms > 0 && demons.length === 0 && this.restless <= 0;
    if (canRest) return { type: "rest" };
    const canDrink = hero.potions > 1 && hero.temper !== "berserk";
    return canDrink && hero.health < hero.fullHealth / 2 ? { type: "drink" } : undefined;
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
    const isStale = !goal || !(isWanted(goal) || "<>".includes(codeAt(rows, goal)));
    if (isStale) this.way = wayTo(view, isWanted);
    if (this.way.length === 0) this.way = this.wayOff(view);
    return this.way[0] ? stepTo(hero, this.way[0]) : { type: "giveUp" };
  }

  /** Down, if it feels ready; or else back up, for a floor that it hasn't cleared. */
  private wayOff(view) {
    const { hero, rows, stairs, path } = view;
    const fresh = stairs.find(({ trodden }) => trodden !== "you");
    const isReady = hero.level >= path.length + 1 + this.caution;
    const hasTwin = path !== "" && !this.trodden.has(path.slice(0, -1) + (1 - path.at(-1)));
    const goesDown = fresh && (isReady || !hasTwin);
    const isGoal = (cell) => (goesDown ? samePoint(cell, fresh) : codeAt(rows, cell) === CHART.up);
    if (!goesDown && path === "") return [];
    return isGoal(hero) ? [...wayTo(view, () => true), hero] : wayTo(view, isGoal);
  }
}

/** Straight on, if that leads to a demon as soon as any way does. */
function chargingStep({ hero, demons }, way) {
  const along = FOUR_WAYS.find((step) => {
    const end = { x: hero.x + step.x * way.length, y: hero.y + step.y * way.length };
    return demons.some((demon) => samePoint(demon, end));
  });
  return along && plus(hero, along);
}

/** The weapon that hits hardest, allowing for the move that the demons in sight invite. */
function weaponFor({ hero, demons }) {
  const isFile = demons.every(({ x }) => x === hero.x) || demons.every(({ y }) => y === hero.y);
  const isCrowd = demons.length > 1;
  const gap = Math.min(...demons.map((demon) => blocksApart(hero, demon)));
  const promise = {
    sword: isFile && gap > 4 ? 1.6 : 1,
    axe: isCrowd && !isFile ? 1.5 : 0.9,
    spear: isCrowd && isFile ? 1.7 : 0.95,
    warhammer: !isCrowd && demons[0].health > 2 * damageOf(hero).max ? 1.3 : 0.9,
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
