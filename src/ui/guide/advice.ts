/** The first steps in words: their names, and what to press for each lead. */
import { SHOPS } from "../../content/town/buildings.ts";
import { DIRECTIONS, type Point, samePoint } from "../../core/geometry.ts";
import type { Line, Span } from "../../core/spans.ts";
import { namesOf } from "../../core/tables.ts";
import type { Lead } from "../../game/guide/lead.ts";
import type { Situation } from "../../game/guide/situation.ts";
import { isRuin } from "../../world/ruin/ruin.ts";
import { INVENTORY_KEYS } from "../panels/inventory/keys.ts";
import { HELP } from "../panels/keys-panel.ts";
import { PAUSE_KEYS } from "../panels/pause-menu.ts";
import { ABOARD_KEYS } from "../scenes/aboard/scene.ts";
import { AIM_KEYS } from "../scenes/crawl/aim.ts";
import { CRAWL_KEYS } from "../scenes/crawl/keys.ts";
import { DOCK_KEYS } from "../scenes/dock/scene.ts";
import { FLIGHT_KEYS, THROTTLE_KEYS } from "../scenes/flight/keys.ts";
import { STAR_MAP_KEYS } from "../scenes/maps/star-map.ts";
import { SYSTEM_MAP_KEYS } from "../scenes/maps/system-map.ts";
import { COUNTER_KEYS } from "../scenes/shops/panel.ts";
import { TOWN_KEYS } from "../scenes/town/scene.ts";
import { say } from "../words/say.ts";
import { key, sign } from "./wording.ts";

type LeadOf<Type> = Extract<Lead, { type: Type }>;

const REASONS_TO_LEAVE = {
  hurt: "You are badly hurt.",
  bare: "No salvage is left here.",
  explored: "You have seen it all.",
};

export function adviceOn(lead: Lead, situation: Situation, hasHeldKeys: boolean): Line {
  const helm = hasHeldKeys ? FLIGHT_KEYS : THROTTLE_KEYS;
  const { crawl } = situation.voyage;
  const exit = crawl && isRuin(crawl.wreck) ? "stair" : "airlock";
  switch (lead.type) {
    case "sit":
      return say`Press ${key(ABOARD_KEYS.goTo)}, then ${key("s")}, to walk to the pilot's seat and fly.`;
    case "goAshore":
      return say`They buy here. Press ${key(ABOARD_KEYS.goTo)}, then ${key("a")}, to go out by the airlock.`;
    case "takeOff":
      return say`Press ${key(DOCK_KEYS.takeOff)} to fly on.`;
    case "sellAtDock":
      return say`Press ${key(DOCK_KEYS.sellAll)} to sell all your ore and salvage.`;
    case "returnToShip":
      return say`You have nothing to sell yet. Press ${key(TOWN_KEYS.goTo)}, then ${key("b")}, for your ship.`;
    case "visitBroker":
      return say`Press ${key(TOWN_KEYS.goTo)}, then ${key(SHOPS.broker.mark.toLowerCase())}, for the ore broker's counter. There, ${key(COUNTER_KEYS.deal)} sells.`;
    case "travel":
      return adviceOnTravel(lead, key(helm.systemMap));
    case "flyTo":
      return adviceOnAutopilot(lead, key(helm.autopilot));
    case "board":
      return say`Press ${key(helm.board)} to board the wreck.`;
    case "land":
      return say`Press ${key(helm.land)} to ${situation.place.type === "station" ? "dock" : "land"}.`;
    case "mine":
      return hasHeldKeys
        ? say`Hold ${key(helm.laser)} until the rock breaks.`
        : say`Press ${key(helm.laser)} once, and the laser cuts until the rock breaks.`;
    case "jump":
      return say`Try another star: press ${key(helm.starMap)}, choose one with ${key(STAR_MAP_KEYS.nextLane)}, then ${key(STAR_MAP_KEYS.jump)}.`;
    case "tow":
      return say`You are out of fuel. Press ${key(helm.starMap)}, then ${key(STAR_MAP_KEYS.tow)}, to call a tow.`;
    case "explore":
      return say`Press ${key(CRAWL_KEYS.explore)} to explore, until you pick up some salvage.`;
    case "patch":
      return say`Press ${key(CRAWL_KEYS.patch)} to use a medpatch.`;
    case "shoot":
      return say`Press ${key(CRAWL_KEYS.aim)} to aim at the monster, then ${key(AIM_KEYS.fire)} to fire.`;
    case "reload":
      return say`Press ${key(CRAWL_KEYS.reload)} to reload.`;
    case "strike":
      return say`Press ${stepKey(lead.way)} to hit the monster beside you.`;
    case "closeIn":
      return say`You can't hit the monster from here. Press ${stepKey(lead.way)} to step nearer.`;
    case "wait":
      return say`Fire bars the way. Press ${key(CRAWL_KEYS.wait)} to wait until it dies down.`;
    case "dare":
      return say`The only way on is under a sentry's gun. Press ${stepKey(lead.way)} to step out.`;
    case "withdraw":
      if (lead.why === "laden")
        return say`Explore on with ${key(CRAWL_KEYS.explore)} for more. Or press ${key(CRAWL_KEYS.goTo)}, then ${key("a")}, for the ${exit}.`;
      return say`${REASONS_TO_LEAVE[lead.why]} Press ${key(CRAWL_KEYS.goTo)}, then ${key("a")}, for the ${exit}.`;
    case "stepOut":
      return say`Press ${stepKey(lead.way)} to leave by the ${exit}.`;
  }
}

/** What the list says as it bows out. */
export function farewell(): Line {
  return say`Your first pay. Press ${key(HELP)} for keys, or ${key(TOWN_KEYS.menu)}, then ${key(PAUSE_KEYS.manual)}, for the manual.`;
}

/** In place of any advice at the helm, while the autopilot has it. */
export function adviceUnderWay(): Line {
  return say`The autopilot is flying you. Wait for it to stop.`;
}

/** A screen that lies over the place where you are, and has keys of its own. */
export type Overlay =
  | { type: "systemMap" | "starMap" | "armourer" }
  /** `haul` is the row that sells all you have, if this counter has one. */
  | { type: "counter"; haul: "picked" | "listed" | undefined; cameToSell: boolean };

/** What is left of a lead on such a screen: the rest of it if it led there, or else the way back. */
export function adviceOver(overlay: Overlay, lead: Lead): Line {
  if (overlay.type === "counter") return adviceAtCounter(overlay.haul);
  if (overlay.type === "armourer") return adviceToLeave(key(INVENTORY_KEYS.back));
  return overlay.type === "starMap" ? adviceOnStarMap(lead) : adviceOnSystemMap(lead);
}

export function farewellAtCounter(): Line {
  return say`Your first pay. Press ${key(COUNTER_KEYS.close)} to leave the counter.`;
}

function adviceAtCounter(haul: "picked" | "listed" | undefined): Line {
  const { deal, up, close } = COUNTER_KEYS;
  if (haul === "picked") return say`Press ${key(deal)} to sell all your ore and salvage.`;
  if (haul === "listed")
    return say`Pick out ${sign("Everything")} with ${key(up)}, then press ${key(deal)}.`;
  return adviceToLeave(key(close));
}

function adviceToLeave(close: Span): Line {
  return say`Press ${close} to leave the counter and go on.`;
}

function adviceOnSystemMap(lead: Lead): Line {
  const { swap, close } = SYSTEM_MAP_KEYS;
  if (lead.type === "travel") return say`Choose ${choosing(lead)}.`;
  if (lead.type === "jump" || lead.type === "tow") return say`Press ${key(swap)} for the star map.`;
  return say`Press ${key(close)} to close the map and go on.`;
}

function adviceOnStarMap(lead: Lead): Line {
  const { nextLane, jump, tow, swap, close } = STAR_MAP_KEYS;
  if (lead.type === "jump") return say`Choose a star with ${key(nextLane)}, then ${key(jump)}.`;
  if (lead.type === "tow") return say`Press ${key(tow)} to call a tow.`;
  if (lead.type === "travel") return say`No jump is needed. Press ${key(swap)} for the system map.`;
  return say`There is more to do here first. Press ${key(close)} to close the map.`;
}

function choosing({ place, seeking }: LeadOf<"travel">): Line {
  const { wreck, market, up, travel } = SYSTEM_MAP_KEYS;
  const choose = key({ wreck, buyer: market, rocks: up }[seeking]);
  return [sign(place.name), ...say` with ${choose}, then ${key(travel)}`];
}

function adviceOnTravel(lead: LeadOf<"travel">, open: Span): Line {
  const press = { wreck: "For a wreck, press", rocks: "For rocks, press", buyer: "Press" };
  return say`${press[lead.seeking]} ${open}, choose ${choosing(lead)}.`;
}

function adviceOnAutopilot({ destination, rank }: LeadOf<"flyTo">, open: Span): Line {
  const press = (choice: string) => say`Press ${open}, then ${key(choice)}, and the autopilot`;
  if (destination.type === "ore") return say`${press("o")} scoops up the ore ${sign("◆")}.`;
  if (destination.type === "rock") return say`${press("r")} lines you up on a rock.`;
  const name = destination.type === "port" ? destination.place.name : "the wreck";
  return say`${press(String(rank + 1))} flies you to ${name}.`;
}

/** A diagonal's first key is on the keypad, which many keyboards lack, so its letter is named. */
function stepKey(way: Point): Span {
  const direction = namesOf(DIRECTIONS).find((name) => samePoint(DIRECTIONS[name], way)) ?? "north";
  const { keys, help } = CRAWL_KEYS[`step ${direction}`];
  const isDiagonal = way.x !== 0 && way.y !== 0;
  const letters = keys.filter((name) => /^\p{L}$/u.test(name));
  return key({ keys: isDiagonal && letters.length > 0 ? letters : keys, help });
}
