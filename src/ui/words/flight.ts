/** What the game says in flight. */

import { THEME } from "../../art/theme.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { FULL_TURN } from "../../core/vectors.ts";
import { capitalised, withArticle } from "../../core/words.ts";
import type { Destination } from "../../game/flight/autopilot.ts";
import type { FlightEvent } from "../../game/flight/controls.ts";
import type { Place } from "../../world/space/types.ts";
import { firstKey, type KeyTable } from "../keys.ts";
import { oreSpan } from "./labels.ts";
import { say } from "./say.ts";

const METRES_IN_A_UNIT = 10;
const HOURS = 12;

const BREAKS = {
  split: [
    "The rock cracks along a bright seam",
    "The rock shudders, falls in two",
    "The rock parts along an old fault",
    "The rock bursts in a puff of old gas",
  ],
  crumbled: ["The stone crumbles", "The stone flies to grit", "The stone pops like a coal"],
};

/** Fragments break every few seconds, and would drown out everything else for one who sees it. */
export function describeFlightEvent(event: FlightEvent, isSeen: boolean): Line | undefined {
  switch (event.type) {
    case "split":
    case "crumbled": {
      const { grain, ore, lode } = event.rock;
      if (lode === null && isSeen) return undefined;
      const ways = BREAKS[event.type];
      return say`${ways[grain % ways.length] ?? ""} and spills ${oreSpan(event.tons, ore)}.`;
    }
    case "scooped":
      return say`You scoop up ${oreSpan(1, event.ore)}.`;
    case "holdFilled":
      return [span("The hold is full. Sell your ore at a station or a city.", THEME.warning)];
    case "noRoom":
      return [span("There is no room in the hold.", THEME.warning)];
    case "workedOut":
      return say`That was the last rock. More will drift in over the weeks.`;
    case "turnedBack":
      return say`There is nothing further out, so you come about.`;
  }
}

export const TAKING_OVER = say`Autopilot off. You have the controls.`;

export function destinationName(destination: Destination): string {
  switch (destination.type) {
    case "port":
      return destination.place.name;
    case "wreck":
      return destination.at.beacon.name;
    case "rock":
      return capitalised(`${destination.at.size} rock`);
    case "ore":
      return "Loose ore";
    case "point":
      return "Open space";
  }
}

/** Its name in the middle of a sentence. */
export function destinationPhrase(destination: Destination): string {
  const name = destinationName(destination);
  if (destination.type === "port" || destination.type === "wreck") return name;
  return destination.type === "rock" ? withArticle(name.toLowerCase()) : name.toLowerCase();
}

export function describeCourse(destination: Destination): Line {
  return say`Autopilot on, bound for ${destinationPhrase(destination)}.`;
}

/** Where you have stopped, and the key for what you came to do. */
export function describeArrival(
  destination: Destination,
  keys: KeyTable<"land" | "board" | "laser">,
): Line {
  const key = (action: keyof typeof keys) => span(firstKey(keys[action]), THEME.key);
  const name = destinationName(destination);
  switch (destination.type) {
    case "rock":
      return say`You stop facing the rock. Press ${key("laser")} to mine.`;
    case "ore":
    case "point":
      return say`You come to a stop. Autopilot off.`;
    case "wreck":
      return say`You stop alongside ${name}. Press ${key("board")} to board.`;
    case "port":
      return destination.place.world
        ? say`You stop over ${name}. Press ${key("land")} to land.`
        : say`You stop off ${name}. Press ${key("land")} to dock.`;
  }
}

/** "Ocean world, in orbit". */
export function situation({ world, type }: Place): string {
  if (world) return `${capitalised(TERRAINS[world.terrain].name)}, in orbit`;
  return type === "belt" ? "Asteroid belt" : "Station, standing off";
}

/** A length on a local map. */
export function kilometres(units: number): string {
  return `${((units * METRES_IN_A_UNIT) / 1000).toFixed(1)} km`;
}

/** A turn from the nose, clockwise in radians, as a pilot calls it: "ahead", "at 3 o'clock". */
export function clockBearing(turn: number): string {
  const hour = wrapIndex(Math.round((turn / FULL_TURN) * HOURS), HOURS);
  return hour === 0 ? "ahead" : `at ${hour} o'clock`;
}

export function metresASecond(units: number): string {
  return `${Math.round(units * METRES_IN_A_UNIT)} m/s`;
}
