/** The next thing for a newcomer to do aboard a wreck. */
import { type Point, stepsBetween, stepToward } from "../../core/geometry.ts";
import { roundsLeft } from "../../world/gear/weapon.ts";
import { menaceInSight } from "../crawl/hazards.ts";
import { type Crawl, MAX_HEALTH } from "../crawl/state.ts";
import { explore } from "../crawl/trips.ts";
import { couldPatch } from "../crawl/using.ts";
import { lookAround } from "../crawl/vision.ts";
import { readyWeapon } from "../items/gear.ts";
import { hasSalvage } from "./situation.ts";

export type WreckLead =
  | { type: "explore" | "patch" | "shoot" | "reload" }
  /** `way` is the step to take. */
  | { type: "strike" | "stepOut"; way: Point }
  | { type: "withdraw"; why: "laden" | "hurt" | "bare" };

export const LOW_HEALTH = MAX_HEALTH / 3;

export function leadInWreck(crawl: Crawl): WreckLead {
  const { player, gear, wreck } = crawl;
  const isLow = player.health <= LOW_HEALTH;
  if (isLow && couldPatch(crawl)) return { type: "patch" };
  const menace = menaceInSight(crawl, lookAround(crawl));
  const why = reasonToLeave(crawl, menace !== undefined);
  if (why && stepsBetween(player, wreck.airlock) === 1)
    return { type: "stepOut", way: stepToward(player, wreck.airlock) };
  if (!menace) return why ? { type: "withdraw", why } : { type: "explore" };
  if (stepsBetween(player, menace) === 1)
    return { type: "strike", way: stepToward(player, menace) };
  return { type: roundsLeft(readyWeapon(gear, "gun")) > 0 ? "shoot" : "reload" };
}

function reasonToLeave(crawl: Crawl, isMenaced: boolean): "laden" | "hurt" | "bare" | undefined {
  if (hasSalvage(crawl.gear.stacks)) return "laden";
  if (crawl.player.health <= LOW_HEALTH) return "hurt";
  // A trip changes nothing until its commands are played, so it can be asked whether it has any.
  return !isMenaced && explore(crawl).next().done ? "bare" : undefined;
}
