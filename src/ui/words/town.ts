/** What the game says in a city. */
import { THEME } from "../../art/theme.ts";
import { BUILDINGS, LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import { ROLES } from "../../content/town/roles.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { isNameIn } from "../../core/tables.ts";
import { capitalised } from "../../core/words.ts";
import type { TownEvent } from "../../game/town/events.ts";
import type { Building } from "../../world/town/types.ts";
import { say } from "./say.ts";
import { describeWalkEvent } from "./walk.ts";

export function buildingSpan({ kind, name }: Building): Span {
  return span(name, isNameIn(LANDMARKS, kind) ? LANDMARKS[kind].colour : THEME.bright);
}

/** "The Tin Cup (tavern)", unless its name already says what it is. */
function named(building: Building): Line {
  const { name } = BUILDINGS[building.kind];
  const isPlain = building.name.toLowerCase().includes(name);
  return [buildingSpan(building), ...(isPlain ? [] : [span(` (${name})`, THEME.text)])];
}

export function describeTownEvent(event: TownEvent): Line | undefined {
  switch (event.type) {
    case "noticed": {
      const { name, about } = event.tile;
      return about ? [span(`${capitalised(name)}. ${about}`, THEME.text)] : undefined;
    }
    case "entered":
      return say`You step into ${named(event.building)}.`;
    case "barred":
      return say`The door of ${named(event.building)} is barred.`;
    case "found":
      return say`You spot ${named(event.building)}.`;
    case "crossedInto":
      return say`This is ${span(event.quarter.name, QUARTERS[event.quarter.kind].colour)}.`;
    case "heard": {
      const { name, colour } = ROLES[event.role];
      return say`${span(name, colour)}: "${event.words}"`;
    }
    case "nobodyNear":
      return [span("There is nobody next to you.", THEME.warning)];
    case "left":
    case "reachedCounter":
    case "reachedShip":
      return undefined;
    default:
      return describeWalkEvent(event);
  }
}
