/** A bot for the downfall pack. Like a player, it has only the view and the events to go on. */
import { TERRAIN } from "../../../../src/content/vault/terrain.ts";
import {
  EIGHT_WAYS,
  plus,
  samePoint,
  stepsBetween,
  stepToward,
} from "../../../../src/core/geometry.ts";
import { explore, isWorthVisiting } from "../../../../src/game/vault/trips/explore.ts";
import { goTo } from "../../../../src/game/vault/trips/travel.ts";
import { isPeaceful, isStill } from "../../../../src/game/vault/trips/walking.ts";
import { chartedAt, reach, wayTo } from "../../../../src/game/vault/trips/ways.ts";
import { isUnder } from "../pack-sense.ts";
import { canStrike } from "../tactics.ts";
import { Walker } from "../walker.ts";
import { equip, lighten, tryThings } from "./gear.ts";
import { exitsOf, isSideBranch, withSketch } from "./route.ts";
import { brace, casting, rescue, shoot } from "./tactics.ts";

/**
 * Whether it clears each level, its chance of taking a side branch, and the health that it rests up
 * to. One that `isRash` lets things lie and never saves itself, so its games are short.
 */
const STYLES = {
  reckless: { clears: false, detours: 0.5, rested: 0, isRash: true },
  diver: { clears: false, detours: 0.5, rested: 0.85 },
  careful: { clears: true, detours: 0, rested: 0.85 },
  thorough: { clears: true, detours: 1, rested: 0.85 },
};
/** Turns on a level after which it only wants to leave, and after which it is stuck. */
const LONG_STAY = 2000;
const LONGEST_STAY = 8000;
/** Turns that it will wait for a foe to come. */
const PATIENCE = 2;
const WHIM_CHANCE = 0.03;

export class Adventurer extends Walker {
  level = { arrived: 0, isDone: false, passed: [] };
  /** By name, whether each side branch is still to be done. */
  detours = new Map();
  /** Where a foe was last seen, and the way to one that strikes unseen. */
  quarry = null;
  unseen = null;
  isAmbushed = false;
  waited = 0;

  constructor(send, look, seed, style) {
    super(send, () => this.view, seed);
    this.glance = look;
    this.view = look();
    this.style = STYLES[style];
  }

  /** Gives at least one command. */
  move() {
    const { view } = this;
    if (this.stay > LONGEST_STAY)
      throw new Error(`the bot is stuck in ${view.branch} ${view.depth}`);
    if (view.question) return this.send({ type: "choose", letter: view.question.letters.at(-1) });
    const foe = this.foeIn(view);
    if (foe) this.face(view, foe);
    else if (this.isAmbushed) this.fendOff(view);
    else if (this.quarry) this.pursue(view);
    else if (!this.keepHouse(view)) this.roam(view);
  }

  get stay() {
    return this.view.turn - this.level.arrived;
  }

  send(command) {
    if (!command) return undefined;
    const events = this.sendOn(command);
    this.view = withSketch(this.glance(), this.view);
    this.notes.see(this.view);
    const has = (type) => events.some((event) => event.type === type && !event.who);
    this.isAmbushed = has("attacked") || events[0]?.reason === "held";
    this.unseen = has("struck") && command.type === "step" ? command.step : null;
    if (has("arrived")) this.level = { arrived: this.view.turn, isDone: false, passed: [] };
    if (has("arrived") || has("teleported") || events.some(({ type }) => type === "killed"))
      this.quarry = null;
    if (has("dropped") || command.type === "pickUp") this.level.passed.push(this.view.hero);
    return events;
  }

  /** The nearest that it can get at. Only one that clears levels wakes sleepers, and only when rested. */
  foeIn(view) {
    const { hero } = view;
    const isKeen = this.style.clears && hero.health >= hero.fullHealth * this.style.rested;
    const range = this.stay > LONG_STAY ? 1 : Infinity;
    const away = (other) => stepsBetween(hero, other);
    const isFoe = (other) => {
      if (isPeaceful(other) || (other.isSensed && !canStrike(view, other))) return false;
      return other.facts.isFoe || (away(other) <= range && (isKeen || other.facts.isAwake));
    };
    return view.creatures
      .filter(isFoe)
      .sort((a, b) => Number(isStill(a)) - Number(isStill(b)) || away(a) - away(b))
      .find((other) => wayTo(view, (cell) => samePoint(cell, other), { creatures: true }));
  }

  face(view, foe) {
    const target =
      view.creatures.find(
        (other) => other.facts?.isAwake && !isPeaceful(other) && canStrike(view, other),
      ) ?? foe;
    this.quarry = target;
    const guard = this.style.isRash ? undefined : (rescue(view, target) ?? brace(view, target));
    if (this.send(guard ?? shoot(view, target))) return;
    if (canStrike(view, target)) {
      this.waited = 0;
      const events = this.send({ type: "step", step: stepToward(view.hero, target) });
      if (events[0]?.type === "refused") this.flail(view);
    } else if (!isStill(target) && this.waited++ < PATIENCE) this.send({ type: "rest" });
    else this.force(view, (cell) => samePoint(cell, target));
  }

  fendOff(view) {
    if (!this.send(rescue(view) ?? (this.unseen && { type: "step", step: this.unseen })))
      this.flail(view);
  }

  pursue(view) {
    const { quarry } = this;
    const isThere = (cell) => samePoint(cell, quarry);
    if (wayTo(view, isThere)?.length) return this.force(view, isThere);
    this.quarry = null;
    this.send({ type: "rest" });
  }

  keepHouse(view) {
    const { hero } = view;
    const isHere = (cell) => samePoint(cell, hero);
    const isAloft = isUnder(view, "levitating");
    const isLoot = view.things.some(isHere) && !this.level.passed.some(isHere) && !isAloft;
    const isHurt = hero.health < hero.fullHealth * this.style.rested;
    const isSpent = this.style.clears && hero.magic < hero.fullMagic * 0.6;
    const isGiddy = isAloft || isUnder(view, "confused") || isUnder(view, "blind");
    return this.send(
      (isLoot && !this.style.isRash ? { type: "pickUp" } : undefined) ??
        equip(view) ??
        tryThings(view) ??
        lighten(view) ??
        (isHurt && hero.magic === hero.fullMagic ? casting(view, "heal") : undefined) ??
        (isHurt || isSpent || isGiddy ? { type: "rest", times: 20 } : this.whim(view)),
    );
  }

  /** What a player does now and then, though the bot has no need to. */
  whim(view) {
    const { hero, inventory } = view;
    if (this.stay === 0 && !this.style.clears) return casting(view, "magic mapping");
    if (!this.dice.chance(WHIM_CHANCE)) return undefined;
    const towards = (code) => EIGHT_WAYS.find((way) => chartedAt(view, plus(hero, way)) === code);
    const [open, shut, wall] = [TERRAIN.openDoor, TERRAIN.closedDoor, TERRAIN.wall].map(towards);
    const whims = [
      open && { type: "close", aim: open },
      shut && { type: "open", aim: shut },
      wall && casting(view, "dig", wall),
      hero.magic < hero.fullMagic && casting(view, "convert HP to MP"),
      inventory.length > 0 && {
        type: "reassign",
        letter: this.dice.pick(inventory).letter,
        to: "z",
      },
    ].filter(Boolean);
    return whims.length > 0 ? this.dice.pick(whims) : undefined;
  }

  isWanted = (branch) => {
    if (!this.detours.has(branch)) this.detours.set(branch, this.dice.chance(this.style.detours));
    return this.detours.get(branch);
  };

  roam(view) {
    const exits = exitsOf(view, this.isWanted);
    const isExit = (cell) => exits.some((exit) => samePoint(exit, cell));
    const isReturning = isSideBranch(view) && !this.isWanted(view.branch);
    const isHurried = !this.style.clears || isReturning || this.stay > LONG_STAY;
    const way =
      exits.length > 0 &&
      (isHurried || this.level.isDone) &&
      wayTo(view, isExit, { creatures: true });
    if (way) return this.leave(view, way, exits);
    if (this.level.isDone) return this.comb(view);

    const isFound = () => isHurried && exitsOf(this.view, this.isWanted).length > exits.length;
    const { reason, hasMoved } = this.go(explore(this.look, this.notes), isFound);
    if (reason === "explored") this.level.isDone = true;
    else if (!hasMoved) this.force(view, (cell) => isWorthVisiting(view, this.notes, cell));
  }

  leave(view, way, exits) {
    const goal = way.at(-1);
    if (goal) return this.walkTo(view, goal);
    const exit = exits.find((stair) => samePoint(stair, view.hero));
    this.send({ type: exit.leadsDown ? "descend" : "ascend" });
  }

  walkTo(view, goal) {
    if (!this.go(goTo(this.look, goal, this.notes)).hasMoved)
      this.force(view, (cell) => samePoint(cell, goal));
  }

  /** All is explored, and there is no way on: a branch ends here, or the foe is somewhere about. */
  comb(view) {
    if (isSideBranch(view) && this.isWanted(view.branch))
      return this.detours.set(view.branch, false);
    this.level.isDone = false;
    this.walkTo(view, this.dice.pick(reach(view, { creatures: true }).all()));
  }
}
