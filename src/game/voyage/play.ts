/** The rules of getting about: a command goes in, the voyage changes, and events come out. */

import { BESIDE_THE_SEAT, INSIDE_THE_AIRLOCK } from "../aboard/spots.ts";
import { playDelve } from "../delves/play.ts";
import { hear } from "../errands/errands.ts";
import { isSlow, landingRefusal, wreckAlongside } from "../flight/approach.ts";
import { halt, liftOff } from "../flight/arrival.ts";
import { writeUp } from "../logbook/write-up.ts";
import { enterRuin } from "../ruins/enter.ts";
import { postOnLanding } from "../town/visit.ts";
import { type CargoCommand, tradeCargo } from "../trade/cargo.ts";
import { marketFor } from "../trade/market.ts";
import { boardWreck } from "./boarding.ts";
import { refuse, type VoyageCommand, type VoyageEvent } from "./commands.ts";
import { bearingsOf, surroundingsOf } from "./surroundings.ts";
import { jump, tow, travel } from "./travel.ts";
import type { Voyage } from "./voyage.ts";
import { wait } from "./wait.ts";
import type { Post } from "./whereabouts.ts";

/** Where you must be to give each command. */
const POSTS: Readonly<Record<VoyageCommand["type"], readonly Post["at"][]>> = {
  land: ["helm"],
  getUp: ["helm"],
  board: ["helm"],
  travel: ["helm"],
  jump: ["helm"],
  tow: ["helm"],
  sit: ["aboard"],
  disembark: ["aboard"],
  takeOff: ["dock"],
  goAboard: ["dock", "town"],
  enterRuin: ["dock"],
  hireFrame: ["dock"],
  linkFrame: ["dock"],
  giveUpFrame: ["dock"],
  dropLink: ["dock"],
  wait: ["helm", "aboard", "dock", "town"],
  sell: ["dock"],
  buyFuel: ["dock"],
};

/** Whether you are where you must be for a command, and not busy under the ground or in a wreck. */
export function isPlacedFor(voyage: Voyage, type: VoyageCommand["type"]): boolean {
  const isBusy = voyage.crawl || (voyage.delves.link && type !== "dropLink");
  return !isBusy && POSTS[type].includes(voyage.whereabouts.post.at);
}

/** A refused command changes nothing. Any news of errands comes after what happened. */
export function playVoyage(voyage: Voyage, command: VoyageCommand): VoyageEvent[] {
  if (!isPlacedFor(voyage, command.type)) return refuse("notHere");
  const since = voyage.day;
  const events = act(voyage, command);
  if (events.every(({ type }) => type === "refused")) return events;
  writeUp(voyage);
  return [...events, ...hear(voyage, { type: "wentOn", since, events })];
}

function act(voyage: Voyage, command: VoyageCommand): VoyageEvent[] {
  switch (command.type) {
    case "land":
      return land(voyage);
    case "getUp":
      return getUp(voyage);
    case "board":
      return board(voyage);
    case "travel":
      return travel(voyage, command.place);
    case "jump":
      return jump(voyage, command.system);
    case "tow":
      return tow(voyage);
    case "enterRuin": {
      const entry = enterRuin(voyage);
      return entry ? [{ type: "enteredRuin", ...entry }] : refuse("noRuin");
    }
    case "hireFrame":
    case "linkFrame":
    case "giveUpFrame":
    case "dropLink":
      return playDelve(voyage, command);
    case "wait":
      return wait(voyage, command.until);
    case "sit":
    case "takeOff":
      return takeHelm(voyage);
    case "disembark":
      return disembark(voyage);
    case "goAboard":
      voyage.whereabouts.post = { at: "aboard", ...INSIDE_THE_AIRLOCK };
      return [{ type: "cameAboard" }];
    default:
      return trade(voyage, command);
  }
}

/** Outside a city you walk out through your ship. Anywhere else you are straight there. */
function land(voyage: Voyage): VoyageEvent[] {
  const { flight, whereabouts } = voyage;
  const { place, locale } = surroundingsOf(voyage);
  const refusal = landingRefusal(flight, locale);
  if (refusal) return refuse(refusal);
  halt(flight);
  whereabouts.isLanded = true;
  whereabouts.post = place.city ? { at: "aboard", ...BESIDE_THE_SEAT } : { at: "dock" };
  return [{ type: "landed", place }];
}

function getUp({ flight, whereabouts }: Voyage): VoyageEvent[] {
  if (!isSlow(flight)) return refuse("tooFast");
  halt(flight);
  whereabouts.post = { at: "aboard", ...BESIDE_THE_SEAT };
  return [{ type: "gotUp" }];
}

function takeHelm(voyage: Voyage): VoyageEvent[] {
  const { flight, whereabouts } = voyage;
  whereabouts.post = { at: "helm" };
  if (!whereabouts.isLanded) return [{ type: "sat" }];
  const { place, locale } = surroundingsOf(voyage);
  whereabouts.isLanded = false;
  voyage.stay = null;
  liftOff(flight, locale);
  return [{ type: "tookOff", place }];
}

function disembark(voyage: Voyage): VoyageEvent[] {
  if (!voyage.whereabouts.isLanded) return board(voyage, "vacuum");
  const { system, place } = bearingsOf(voyage);
  voyage.whereabouts.post = place.city ? postOnLanding(system, place) : { at: "dock" };
  return [{ type: "wentAshore" }];
}

function board(voyage: Voyage, ifNone: "noWreck" | "vacuum" = "noWreck"): VoyageEvent[] {
  const beacon = wreckAlongside(voyage.flight, surroundingsOf(voyage).locale);
  if (!beacon) return refuse(ifNone);
  if (!isSlow(voyage.flight)) return refuse("tooFast");
  return [boardWreck(voyage, beacon)];
}

function trade(voyage: Voyage, command: CargoCommand): VoyageEvent[] {
  const { system, place } = bearingsOf(voyage);
  const market = marketFor(voyage, system, place);
  return market ? [tradeCargo(voyage, market, command)] : refuse("noMarket");
}
