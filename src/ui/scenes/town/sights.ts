/** All that is worth pointing out in a street or a building. */

import { THEME } from "../../../art/theme.ts";
import { TILES } from "../../../content/tiles.ts";
import { BUILDINGS, LANDMARKS } from "../../../content/town/buildings.ts";
import { ROLES, type Role } from "../../../content/town/roles.ts";
import { type Point, pointOf } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import { isNameIn } from "../../../core/tables.ts";
import { fixturesOf, residentsOf, type Visit } from "../../../game/town/visit.ts";
import type { Building, Interior } from "../../../world/town/types.ts";
import type { Sight } from "../../turns/place.ts";
import { nearestTo, sightsOfPiles } from "../../turns/sights.ts";
import { labelled } from "../../words/labels.ts";
import { fixtureLabel, fixtureNote } from "./fixtures.ts";

/** About as far as the smallest screen shows. */
const IN_SIGHT = { across: 26, down: 10 };
/** A street has more people and doors than anyone wants listed. */
const MOST = { people: 4, doors: 3 };

export function peopleIn(visit: Visit): (Point & { role: Role })[] {
  const crowd = visit.interior ? [] : visit.stay.crowd;
  return [
    ...residentsOf(visit),
    ...crowd.map(({ x, y }) => ({ x, y, role: "passer-by" as const })),
  ];
}

export function roleLabel(role: Role): Line {
  const { glyph, colour, name } = ROLES[role];
  return labelled(glyph, colour, name);
}

export function shipLabel(name = "your ship"): Line {
  return labelled(TILES.airlock.glyph, TILES.airlock.colour, name);
}

export function sightsInTown(visit: Visit): Sight[] {
  const { interior, you, floor } = visit;
  const people = peopleIn(visit).map((person) => ({
    at: pointOf(person),
    label: roleLabel(person.role),
  }));
  const fixtures = fixturesOf(visit).map((fixture) => ({
    at: pointOf(fixture),
    label: fixtureLabel(fixture),
    note: fixtureNote(fixture),
  }));
  const things = [...fixtures, ...sightsOfPiles(floor.piles)];
  if (!interior) return sightsInStreet(visit, people, things);
  const street = { at: interior.entrance, label: labelled("+", THEME.key, "door to the street") };
  return [
    ...counterIn(interior, you),
    ...nearestTo(you, things),
    ...nearestTo(you, people),
    street,
  ];
}

/** Your ship is always last, even out of sight. */
function sightsInStreet({ town, you }: Visit, people: Sight[], things: Sight[]): Sight[] {
  const isNear = ({ at }: Sight) =>
    Math.abs(at.x - you.x) <= IN_SIGHT.across && Math.abs(at.y - you.y) <= IN_SIGHT.down;
  const near = (sights: Sight[]) => nearestTo(you, sights.filter(isNear));
  const doors = (areLandmarks: boolean) =>
    town.buildings.filter(({ kind }) => isNameIn(LANDMARKS, kind) === areLandmarks).map(doorSight);
  return [
    ...near(doors(true)),
    ...near(things),
    ...near(people).slice(0, MOST.people),
    ...near(doors(false)).slice(0, MOST.doors),
    ...near(town.gates.map((at) => ({ at, label: labelled("∩", THEME.label, "gate") }))),
    { at: town.airlock, label: shipLabel() },
  ];
}

function doorSight({ kind, door, isBarred }: Building): Sight {
  const { mark, colour } = isNameIn(LANDMARKS, kind)
    ? LANDMARKS[kind]
    : { mark: isBarred ? "×" : "∩", colour: THEME.label };
  return {
    at: door,
    label: labelled(mark, colour, BUILDINGS[kind].name),
    note: isBarred ? "barred" : undefined,
  };
}

function counterIn({ counter }: Interior, you: Point): Sight[] {
  const cells = counter.map((at) => ({ at, label: labelled("=", THEME.money, "counter") }));
  return nearestTo(you, cells).slice(0, 1);
}
