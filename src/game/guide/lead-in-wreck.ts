/** The next thing for a newcomer to do aboard a wreck. */
import { type Point, stepsBetween, stepToward } from "../../core/geometry.ts";
import { roundsLeft } from "../../world/gear/weapon.ts";
import { exitOf } from "../../world/ruin/ruin.ts";
import { menaceInSight } from "../crawl/hazards.ts";
import { yourProspect } from "../crawl/prospects.ts";
import { type Crawl, MAX_HEALTH, type Monster } from "../crawl/state.ts";
import { explore, goInWreck } from "../crawl/trips.ts";
import { couldPatch } from "../crawl/using.ts";
import { lookAround } from "../crawl/vision.ts";
import { wayInWreck } from "../crawl/wayfinding.ts";
import { readyWeapon } from "../items/gear.ts";
import type { Halt, Trip } from "../turns/trip.ts";
import { hasSalvage } from "./situation.ts";

type Reason = "laden" | "hurt" | "bare" | "explored";

export type WreckLead =
  | { type: "explore" | "patch" | "shoot" | "reload" | "wait" }
  /** `way` is the step to take. To `dare` is to step into a line of fire, there being no other way. */
  | { type: "strike" | "closeIn" | "stepOut" | "dare"; way: Point }
  | { type: "withdraw"; why: Reason };

export const LOW_HEALTH = MAX_HEALTH / 3;

export function leadInWreck(crawl: Crawl): WreckLead {
  const isLow = crawl.player.health <= LOW_HEALTH;
  if (isLow && couldPatch(crawl)) return { type: "patch" };
  const menace = menaceInSight(crawl, lookAround(crawl));
  if (isLow) return leave(crawl, "hurt", menace);
  const isLaden = hasSalvage(crawl.gear.stacks);
  if (menace) return isLaden ? leave(crawl, "laden", menace) : fight(crawl, menace);
  const halt = refusalOf(explore(crawl));
  if (isLaden) return leave(crawl, halt && !wayRound(halt) ? "explored" : "laden", undefined);
  return halt ? (wayRound(halt) ?? leave(crawl, "bare", undefined)) : { type: "explore" };
}

function leave(crawl: Crawl, why: Reason, menace: Monster | undefined): WreckLead {
  const { player } = crawl;
  const exit = exitOf(crawl.wreck);
  if (stepsBetween(player, exit) === 1) return { type: "stepOut", way: stepToward(player, exit) };
  if (menace) return fight(crawl, menace);
  const halt = refusalOf(goInWreck(crawl, exit));
  return (halt && wayRound(halt)) ?? { type: "withdraw", why };
}

function fight(crawl: Crawl, menace: Monster): WreckLead {
  const { player, gear } = crawl;
  if (stepsBetween(player, menace) === 1)
    return { type: "strike", way: stepToward(player, menace) };
  if (roundsLeft(readyWeapon(gear, "gun")) === 0) return { type: "reload" };
  const isHopeless = yourProspect(crawl, menace, "gun").chance === 0;
  const way = isHopeless && stepNearer(crawl, menace);
  return way ? { type: "closeIn", way } : { type: "shoot" };
}

function stepNearer(crawl: Crawl, monster: Monster): Point | undefined {
  const route = wayInWreck(crawl, monster, lookAround(crawl));
  const next = typeof route === "string" ? undefined : route[0];
  return next && stepToward(crawl.player, next);
}

/** Why a trip wouldn't set off, if it wouldn't. Asking changes nothing, since nothing is played. */
function refusalOf<Command, Event>(trip: Trip<Command, Event>): Halt | undefined {
  const first = trip.next();
  return first.done ? first.value : undefined;
}

function wayRound(halt: Halt): WreckLead | undefined {
  if (halt.reason === "covered") return { type: "dare", way: halt.step };
  return halt.reason === "hazard" ? { type: "wait" } : undefined;
}
