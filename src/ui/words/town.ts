/** What the game says in a city. */
import { THEME } from "../../art/theme.ts";
import { PRIVILEGES, RANKS } from "../../content/contracts/ranks.ts";
import { BUILDINGS, LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import { ROLES } from "../../content/town/roles.ts";
import { PALACE_REFUSALS } from "../../content/town/talk/palace.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { isNameIn } from "../../core/tables.ts";
import { capitalised } from "../../core/words.ts";
import type { TownEvent } from "../../game/town/events.ts";
import { leavingsOf } from "../../game/town/state.ts";
import type { Visit } from "../../game/town/visit.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { stackPhrase } from "../../world/gear/describe.ts";
import { definite, spoken } from "../../world/phrases.ts";
import { greeting } from "../../world/town/talk.ts";
import type { Building, Town } from "../../world/town/types.ts";
import { speech } from "./rumours.ts";
import { say } from "./say.ts";
import { describeWalkEvent, listedBriefly } from "./walk.ts";

export const COUNSEL_HERE: Line = [span("Someone here knows of the Great Orrery.", THEME.money)];

/** How often each keeper has greeted you, so that they vary it. It isn't worth saving. */
const greetings = new WeakMap<Voyage, WeakMap<Building, number>>();

export function greetingAt(voyage: Voyage, town: Town, shop: Building): Line {
  const counts = greetings.get(voyage) ?? new WeakMap<Building, number>();
  const nth = counts.get(shop) ?? 0;
  greetings.set(voyage, counts.set(shop, nth + 1));
  return speech(greeting(town, shop, nth));
}

export function buildingSpan({ kind, name }: Building): Span {
  return span(name, isNameIn(LANDMARKS, kind) ? LANDMARKS[kind].colour : THEME.bright);
}

/** "the Tin Cup (tavern)", unless its name already says what it is. */
function named(building: Building): Line {
  const { name } = BUILDINGS[building.kind];
  const isPlain = building.name.toLowerCase().includes(name);
  const isTitle = isNameIn(LANDMARKS, building.kind) || building.name.includes(" of ");
  const text = isTitle ? definite(building.name) : spoken(building.name);
  return [
    { ...buildingSpan(building), text },
    ...(isPlain ? [] : [span(` (${name})`, THEME.text)]),
  ];
}

/** A reminder for someone going aboard, if they have left anything lying about. */
export function describeLeavings({ town, stay }: Visit): Line | undefined {
  const things = leavingsOf(stay).map(stackPhrase);
  if (things.length === 0) return undefined;
  const text = `Take off now, and you lose what you left in ${town.name}: ${listedBriefly(things)}.`;
  return [span(text, THEME.warning)];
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
      return say`This is ${span(spoken(event.quarter.name), QUARTERS[event.quarter.kind].colour)}.`;
    case "heard": {
      const { name, colour } = ROLES[event.role];
      return say`${span(name, colour)}: ${speech(event.words)}`;
    }
    case "turnedAway": {
      const { name, from } = RANKS[PRIVILEGES.palace];
      const guard = span(ROLES.guard.name, ROLES.guard.colour);
      return say`${guard}: ${speech(PALACE_REFUSALS[event.people])} You must be ${name}: standing ${from}, and you have ${event.standing}. Contracts raise it.`;
    }
    case "nobodyNear":
      return [span("There is nobody next to you.", THEME.warning)];
    case "dropped":
      return [
        ...describeWalkEvent(event),
        span(" What is left here is lost at take-off.", THEME.warning),
      ];
    case "left":
    case "reachedFixture":
    case "reachedCounter":
    case "reachedShip":
      return undefined;
    default:
      return describeWalkEvent(event);
  }
}
