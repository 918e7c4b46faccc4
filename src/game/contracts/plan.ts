/** How a list of stops would really be flown: by which lanes, on which days, and on what fuel. */
import { sumOf } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { sellsFuel } from "../../world/space/routes.ts";
import { systemOf } from "../../world/space/system.ts";
import { hasMarket } from "../trade/market.ts";
import { isSameSpot, type Spot } from "../voyage/spot.ts";
import { daysBetween, fuelPriceAt, routeOf, wayToFuel } from "./distances.ts";
import type { Den, Objective } from "./state.ts";

/** Somewhere to be, and what for. */
export interface Stop {
  at: Spot;
  contractId: string;
  objective: Objective;
  /** `gather` is going for what the objective needs: ore, parts, or a keepsake left behind. */
  purpose: "gather" | "meet";
  /** What is to be boarded or entered there, if anything. */
  den: Den | null;
  /** What the work takes, or the rest that it calls for. */
  days: number;
  /** You must wait for the first of these, and be there before the second. */
  opens: number;
  closes: number;
}

type Move =
  /** Always along one lane, so it is charted by the time that you come to it. */
  | { type: "jump"; system: number }
  | { type: "travel"; to: Spot }
  /** Land where you are, and buy that many jumps. */
  | { type: "refuel"; at: Spot; jumps: number; credits: number }
  | { type: "wait"; until: number }
  | { type: "work"; stop: Stop };

/** It begins on `day`. */
export type Leg = Move & { day: number; days: number };

export interface Plan {
  legs: Leg[];
  days: number;
  jumps: number;
  /** For the fuel that must be bought. It leaves enough to reach a pump afterwards. */
  fuelCredits: number;
  /** The time in hand at the tightest stop: negative if you would be late, and maybe infinite. */
  spareDays: number;
}

/** Where a plan starts, and in what ship. */
export interface Outset {
  seed: Seed;
  at: Spot;
  day: number;
  fuel: number;
  tank: number;
}

/** A system on the way, with the stops to be made in it. */
interface Stage {
  system: number;
  stops: Stop[];
}

/** There is none if the fuel can't be made to last. */
export function planStops(outset: Outset, stops: readonly Stop[]): Plan | undefined {
  const { seed, at } = outset;
  const direct = stagesOf(seed, [at.system], stops);
  const byPump = () => stagesOf(seed, [at.system, ...wayToFuel(seed, at.system)], stops);
  return new Rehearsal(outset).fly(direct) ?? new Rehearsal(outset).fly(byPump());
}

function stagesOf(seed: Seed, first: readonly number[], stops: readonly Stop[]): Stage[] {
  const stageAt = (system: number): Stage => ({ system, stops: [] });
  const stages = first.map(stageAt);
  for (const stop of stops) {
    const { system } = stages.at(-1) as Stage;
    stages.push(...routeOf(seed, system, stop.at.system).systems.map(stageAt));
    stages.at(-1)?.stops.push(stop);
  }
  return stages;
}

/** A flight on paper. */
class Rehearsal {
  private readonly legs: Leg[] = [];
  private readonly now: Outset;
  private spareDays = Infinity;

  constructor(outset: Outset) {
    this.now = { ...outset };
  }

  fly(stages: readonly Stage[]): Plan | undefined {
    const { seed } = this.now;
    const hasPump = (n: number) => sellsFuel(galaxyOf(seed), n);
    const systems = stages.map(({ system }) => system);
    const last = systems.at(-1) as number;
    const course = [...systems, ...wayToFuel(seed, last)];
    for (const [index, { system, stops }] of stages.entries()) {
      const ahead = course.slice(index + 1);
      if (index > 0) this.jump(system);
      this.topUp(ahead.length);
      for (const stop of stops) {
        this.work(stop);
        this.topUp(ahead.length);
      }
      const toNextPump = ahead.findIndex(hasPump) + 1;
      if (this.now.fuel < toNextPump && hasPump(system)) {
        this.travel(this.nearestPump());
        this.topUp(ahead.length);
      }
      if (this.now.fuel < toNextPump) return undefined;
    }
    return this.summary();
  }

  private jump(system: number): void {
    const { seed, at } = this.now;
    this.add({ type: "jump", system }, routeOf(seed, at.system, system).days);
    this.now.at = { system, place: systemOf(seed, system).edge };
    this.now.fuel--;
  }

  private travel(to: Spot): void {
    const { seed, at, day } = this.now;
    if (isSameSpot(at, to)) return;
    this.add({ type: "travel", to }, daysBetween(seed, at, to, day));
    this.now.at = to;
  }

  private work(stop: Stop): void {
    this.travel(stop.at);
    const { day } = this.now;
    this.spareDays = Math.min(this.spareDays, stop.closes - day);
    if (day < stop.opens) this.add({ type: "wait", until: stop.opens }, stop.opens - day);
    this.add({ type: "work", stop }, stop.days);
  }

  /** Buys what the rest of the way needs, if it is sold here. That takes no time. */
  private topUp(jumpsLeft: number): void {
    const { seed, at, fuel, tank } = this.now;
    const jumps = Math.min(jumpsLeft, tank) - fuel;
    const credits = jumps > 0 ? jumps * fuelPriceAt(seed, at) : 0;
    if (credits === 0) return;
    this.add({ type: "refuel", at, jumps, credits }, 0);
    this.now.fuel += jumps;
  }

  private nearestPump(): Spot {
    const { seed, at, day } = this.now;
    const ports = systemOf(seed, at.system).places.filter(hasMarket);
    const daysTo = (spot: Spot) => daysBetween(seed, at, spot, day);
    return ports
      .map(({ id }) => ({ system: at.system, place: id }))
      .reduce((best, spot) => (daysTo(spot) < daysTo(best) ? spot : best));
  }

  private add(move: Move, days: number): void {
    this.legs.push({ ...move, day: this.now.day, days });
    this.now.day += days;
  }

  private summary(): Plan {
    const { legs, spareDays } = this;
    return {
      legs,
      days: sumOf(legs, (leg) => leg.days),
      jumps: legs.filter((leg) => leg.type === "jump").length,
      fuelCredits: sumOf(legs, (leg) => (leg.type === "refuel" ? leg.credits : 0)),
      spareDays,
    };
  }
}
