/** The glyph and the colour that stand for each thing in a list, in flight. */
import { THEME } from "../../../art/theme.ts";
import { ORES } from "../../../content/ores.ts";
import { TERRAINS } from "../../../content/terrains.ts";
import type { Destination } from "../../../game/flight/autopilot.ts";
import type { Place } from "../../../world/space/types.ts";

export const PORT_COLOUR = 0x78d8f0;
export const ROCK_COLOUR = 0xb0a08a;

export function signOf(destination: Destination): [glyph: string, colour: number] {
  switch (destination.type) {
    case "port":
      return [destination.place.world ? "●" : "¤", colourOf(destination.place)];
    case "wreck":
      return ["!", THEME.danger];
    case "rock":
      return ["∙", ORES[destination.at.ore].colour];
    case "ore":
      return ["◆", ORES[destination.at.ore].colour];
    case "point":
      return ["×", THEME.key];
  }
}

export function colourOf({ world }: Place): number {
  return world ? TERRAINS[world.terrain].colour : PORT_COLOUR;
}
