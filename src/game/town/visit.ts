/** Being on foot in a city: the saved state, joined to the map that it is on. */

import { Dice } from "../../core/dice.ts";
import { isAmong, type Point, samePoint } from "../../core/geometry.ts";
import { type Observance, observanceAt } from "../../world/sky/observances.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { indoorTileAt, interiorOf } from "../../world/town/interior.ts";
import { streetTileAt } from "../../world/town/streets.ts";
import { townOf } from "../../world/town/town.ts";
import type { Interior, Resident, Town, TownTile } from "../../world/town/types.ts";
import type { Ledger } from "../contracts/state.ts";
import type { Gear } from "../items/gear.ts";
import { isSameSpot } from "../voyage/spot.ts";
import { bearingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { TownPost } from "../voyage/whereabouts.ts";
import { gatherCrowd, type Lure, lureOf } from "./crowd.ts";
import { type Fixture, indoorFixtures, streetFixtures } from "./fixtures.ts";
import type { Acquaintance, Floor, Stay } from "./state.ts";

/** It is good until you go through a door. Its parts are the voyage's own, and change with it. */
export interface Visit {
  system: StarSystem;
  place: Place;
  day: number;
  town: Town;
  /** The building that you are in, if any. */
  interior: Interior | undefined;
  you: TownPost;
  gear: Gear;
  stay: Stay;
  floor: Floor;
  acquaintance: Acquaintance;
  ledger: Ledger;
  /** What the city is keeping today. */
  observance: Observance | undefined;
  /** Who and what stands in the streets today, and where the crowd is making for. */
  outdoors: { residents: Resident[]; fixtures: Fixture[]; lure: Lure | undefined };
  indoors: { fixtures: Fixture[] };
}

/** You must be in a city. If a save has you inside a wall, this puts you by the way in. */
export function visitOf(voyage: Voyage): Visit {
  const { day, gear, whereabouts, ledger } = voyage;
  const you = whereabouts.post;
  if (you.at !== "town") throw new Error(`not in a city, but at the ${you.at}`);
  const { system, place } = bearingsOf(voyage);
  const town = townOf(system, place);
  const building = you.building === null ? undefined : town.buildings[you.building - 1];
  const interior = building && interiorOf(town, building);
  you.building = building?.id ?? null;
  if (!tileIn({ town, interior }, you).walkable)
    Object.assign(you, interior?.threshold ?? town.landing);

  const observance = observanceAt(system, place, day);
  const outdoors = outdoorsOf(town, observance);
  const indoors = { fixtures: interior ? indoorFixtures(interior) : [] };
  voyage.stay ??= beginStay(town, day, outdoors);
  const { stay } = voyage;
  const floor = foundOrAdded(
    stay.floors,
    { building: you.building, piles: [] },
    (each) => each.building === you.building,
  );
  const stranger = { system: system.n, place: place.id, found: [], conversations: 0 };
  const acquaintance = foundOrAdded(voyage.cities, stranger, (city) =>
    isSameSpot(city, whereabouts),
  );
  return {
    system,
    place,
    day,
    town,
    interior,
    you,
    gear,
    stay,
    floor,
    acquaintance,
    ledger,
    observance,
    outdoors,
    indoors,
  };
}

export function tileIn(
  { town, interior }: Pick<Visit, "town" | "interior">,
  { x, y }: Point,
): TownTile {
  return interior ? indoorTileAt(interior, x, y) : streetTileAt(town, x, y);
}

export function residentsOf({ outdoors, interior }: Visit): Resident[] {
  return (interior ?? outdoors).residents;
}

export function fixturesOf({ outdoors, indoors, interior }: Visit): Fixture[] {
  return (interior ? indoors : outdoors).fixtures;
}

export function fixtureAt(visit: Visit, cell: Point): Fixture | undefined {
  return fixturesOf(visit).find((fixture) => samePoint(fixture, cell));
}

export function residentAt(visit: Visit, cell: Point): Resident | undefined {
  return residentsOf(visit).find((resident) => samePoint(resident, cell));
}

/** Stallholders stay at home for a fast. */
function outdoorsOf(town: Town, observance: Observance | undefined): Visit["outdoors"] {
  const isOut = ({ role }: Resident) => role !== "stallholder" || observance?.kind !== "fast";
  return {
    residents: town.residents.filter(isOut),
    fixtures: streetFixtures(town, observance),
    lure: observance && lureOf(town, observance.kind),
  };
}

function beginStay(town: Town, day: number, outdoors: Visit["outdoors"]): Stay {
  const dice = Dice.at(town.seed, `play/town/${town.system}/${town.place}/${day}`);
  const standing = [...outdoors.residents, ...outdoors.fixtures];
  const crowd = gatherCrowd(town, dice, outdoors.lure).filter(
    (person) => !isAmong(person, standing),
  );
  return { dice: dice.state(), crowd, floors: [] };
}

/** The entry of a list that fits, which is `fresh` if there was none. */
function foundOrAdded<T>(list: T[], fresh: T, fits: (entry: T) => boolean): T {
  const entry = list.find(fits);
  if (!entry) list.push(fresh);
  return entry ?? fresh;
}

/** Where you step out of your ship at a city. */
export function postOnLanding(system: StarSystem, place: Place): TownPost {
  return { at: "town", building: null, ...townOf(system, place).landing };
}
