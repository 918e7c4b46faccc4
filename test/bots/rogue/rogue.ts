/** A bot for the doom pack. Like a player, it has only the view and the events to go on. */
import { samePoint, stepsBetween, stepToward } from "../../../src/core/geometry.ts";
import { explore, isWorthVisiting } from "../../../src/game/vault/trips/explore.ts";
import { fight } from "../../../src/game/vault/trips/fighting.ts";
import { goTo, goToStairs } from "../../../src/game/vault/trips/travel.ts";
import { threatIn } from "../../../src/game/vault/trips/walking.ts";
import { wayTo } from "../../../src/game/vault/trips/ways.ts";
import {
  arm,
  changeRings,
  dress,
  eat,
  experiment,
  makeRoom,
  nameTried,
  takeTonic,
} from "./chores.ts";
import { isOnStairs, isUnder } from "./pack-sense.ts";
import { canStrike, isDesperate, lastResort, shootAt, zapAt } from "./tactics.ts";
import { Walker } from "./walker.ts";

/** Turns on a level after which it stops exploring, and that it will wait for a foe to come. */
const LONGEST_STAY = 900;
const PATIENCE = 3;
const RESTED = 0.85;
const PRIZE_DEPTH = 26;

export class Rogue extends Walker {
  level = { arrived: 0, isDone: false, dropped: [] };
  /** The letters of sticks that have fizzled. */
  spent = new Set();
  waited = 0;
  isAmbushed = false;

  constructor(send, look, seed) {
    super(send, look, seed);
    // Every other one takes the stairs on sight, and so meets deeper things sooner.
    this.isDiver = Number(seed) % 2 === 0;
  }

  /** Gives at least one command. */
  move() {
    const view = this.look();
    const foe = threatIn(view);
    if (view.question) this.send({ type: "choose", letter: view.question.letters.at(-1) });
    else if (foe) this.face(view, foe);
    else if (this.isAmbushed) this.flail(view);
    else if (!this.keepHouse(view)) this.pressOn(view);
  }

  send(command) {
    if (!command) return undefined;
    const events = this.sendOn(command);
    const view = this.look();
    this.notes.see(view);
    this.isAmbushed = events.some(
      (event) => event.reason === "held" || (event.type === "attacked" && !event.who),
    );
    for (const { type, letter } of events) {
      if (type === "arrived") this.level = { arrived: view.turn, isDone: false, dropped: [] };
      if (type === "dropped") this.level.dropped.push(view.hero);
      if (type === "fizzled") this.spent.add(command.letter);
      if (type === "pickedUp") this.spent.delete(letter);
    }
    return events;
  }

  isSpent = ({ letter, name }) => this.spent.has(letter) || name.includes("(0 charges)");

  face(view, foe) {
    const beside = view.creatures.find((other) => other.facts?.isAwake && canStrike(view, other));
    const target = beside ?? foe;
    if (this.send(this.trickAgainst(view, target))) return;
    if (canStrike(view, target)) {
      this.waited = 0;
      const step = stepToward(view.hero, target);
      if (!this.go(fight(this.look, step)).hasMoved) this.send({ type: "step", step });
    } else if (this.waited++ < PATIENCE) this.send({ type: "rest" });
    else this.force(view, (cell) => samePoint(cell, target));
  }

  /** Anything that is better than a blow. */
  trickAgainst(view, foe) {
    const distance = stepsBetween(view.hero, foe);
    const isCornered = distance === 1 && isDesperate(view, foe);
    const wayOut = isCornered && ((isOnStairs(view) && this.takeStairs(view)) || lastResort(view));
    return (
      wayOut ||
      nameTried(view) ||
      zapAt(view, foe, this.isSpent) ||
      (view.hero.hunger !== "hungry" && eat(view)) ||
      shootAt(view, foe) ||
      (distance <= 2 && arm(view))
    );
  }

  keepHouse(view) {
    const { hero } = view;
    const isHere = (cell) => samePoint(cell, hero);
    const canStoop = view.slotsUsed < view.slots && !isUnder(view, "levitating");
    const isLoot = view.things.some(isHere) && !this.level.dropped.some(isHere);
    const isHurt = hero.health < hero.fullHealth * RESTED && hero.hunger === "fed";
    const isGiddy = isUnder(view, "confused") || isUnder(view, "levitating");
    return this.send(
      eat(view) ??
        nameTried(view) ??
        arm(view) ??
        dress(view) ??
        changeRings(view, this.level.isDone) ??
        takeTonic(view) ??
        makeRoom(view, this.isSpent) ??
        (isLoot && canStoop ? { type: "pickUp" } : experiment(view)) ??
        (isHurt || isGiddy ? { type: "search", times: 10 } : undefined),
    );
  }

  pressOn(view) {
    const { hero, things } = view;
    // Giving up keeps the gold that dying would be taxed of.
    const isLost = hero.hunger === "faint" && hero.health < hero.fullHealth / 4;
    const prize =
      !isUnder(view, "hallucinating") && things.find((thing) => thing.class === "prize");
    if (isLost) this.send({ type: "giveUp" });
    else if (!prize || !this.go(goTo(this.look, prize, this.notes)).hasMoved) this.roam(view);
  }

  roam(view) {
    const { hero, stairs, turn, depth } = view;
    const isSeeking = depth >= PRIZE_DEPTH && !hero.hasPrize;
    const isHurried = hero.hasPrize || ((this.isDiver || hero.hunger !== "fed") && !isSeeking);
    const isLate = turn - this.level.arrived > LONGEST_STAY;
    const isStair = (cell) => stairs.some((stair) => samePoint(stair, cell));
    const canLeave = stairs.length > 0 && wayTo(view, isStair, { traps: true, creatures: true });
    if (canLeave && (this.level.isDone || isHurried || isLate)) return this.leave(view, isStair);

    const isFound = () => isHurried && stairs.length === 0 && this.look().stairs.length > 0;
    const { reason, hasMoved } = this.go(explore(this.look, this.notes), isFound);
    if (reason === "explored") this.level.isDone = !isSeeking || !hasMoved;
    if (hasMoved || (reason === "explored" && canLeave)) return;
    this.force(view, (cell) => isWorthVisiting(view, this.notes, cell));
  }

  leave(view, isStair) {
    if (isOnStairs(view)) this.send(this.takeStairs(view) ?? { type: "search" });
    else if (!this.go(goToStairs(this.look, this.notes)).hasMoved) this.force(view, isStair);
  }

  takeStairs(view) {
    if (isUnder(view, "levitating") || view.hero.isHeld) return undefined;
    return { type: view.hero.hasPrize ? "ascend" : "descend" };
  }
}
