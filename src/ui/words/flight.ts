/** What the game says in flight. */
import { THEME } from "../../art/theme.ts";
import { ORES, type Ore } from "../../content/ores.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { capitalised } from "../../core/words.ts";
import type { FlightEvent } from "../../game/flight/controls.ts";
import type { Place } from "../../world/space/types.ts";
import { say } from "./say.ts";

const METRES_IN_A_UNIT = 10;

const BREAKS = {
  split: [
    "The rock cracks along a bright seam",
    "The rock shudders, falls in two",
    "The rock parts along an old fault",
    "The rock bursts in a puff of old gas",
  ],
  crumbled: ["The stone crumbles", "The stone flies to grit", "The stone pops like a coal"],
};

export function describeFlightEvent(event: FlightEvent): Line | undefined {
  switch (event.type) {
    case "split":
    case "crumbled": {
      const { grain, ore, lode } = event.rock;
      // Fragments break every few seconds, and would drown out everything else.
      if (lode === null) return undefined;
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

function oreSpan(tons: number, ore: Ore): Span {
  return span(`${tons} t of ${ORES[ore].name}`, ORES[ore].colour);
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

export function metresASecond(units: number): string {
  return `${Math.round(units * METRES_IN_A_UNIT)} m/s`;
}
