/** Being on foot in a city: the saved state, joined to the map that it is on. */
import { Dice } from "../../core/dice.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { indoorTileAt, interiorOf } from "../../world/town/interior.ts";
import { streetTileAt } from "../../world/town/streets.ts";
import { townOf } from "../../world/town/town.ts";
import type { Interior, Resident, Town, TownTile } from "../../world/town/types.ts";
import type { Gear } from "../items/gear.ts";
import { surroundingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { TownPost } from "../voyage/whereabouts.ts";
import { gatherCrowd } from "./crowd.ts";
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
}

/** You must be in a city. If a save has you inside a wall, this puts you by the way in. */
export function visitOf(voyage: Voyage): Visit {
  const { day, gear, whereabouts } = voyage;
  const you = whereabouts.post;
  if (you.at !== "town") throw new Error(`not in a city, but at the ${you.at}`);
  const { system, place } = surroundingsOf(voyage);
  const town = townOf(system, place);
  const building = you.building === null ? undefined : town.buildings[you.building - 1];
  const interior = building && interiorOf(town, building);
  you.building = building?.id ?? null;
  if (!tileIn({ town, interior }, you).walkable)
    Object.assign(you, interior?.threshold ?? town.landing);

  voyage.stay ??= beginStay(town, day);
  const { stay } = voyage;
  const floor = kept(
    stay.floors,
    { building: you.building, piles: [] },
    (each) => each.building === you.building,
  );
  const stranger = { system: system.n, place: place.id, found: [], conversations: 0 };
  const acquaintance = kept(
    voyage.cities,
    stranger,
    (city) => city.system === system.n && city.place === place.id,
  );
  return { system, place, day, town, interior, you, gear, stay, floor, acquaintance };
}

export function tileIn(
  { town, interior }: Pick<Visit, "town" | "interior">,
  { x, y }: Point,
): TownTile {
  return interior ? indoorTileAt(interior, x, y) : streetTileAt(town, x, y);
}

export function residentsOf({ town, interior }: Visit): Resident[] {
  return (interior ?? town).residents;
}

export function residentAt(visit: Visit, cell: Point): Resident | undefined {
  return residentsOf(visit).find((resident) => samePoint(resident, cell));
}

function beginStay(town: Town, day: number): Stay {
  const dice = Dice.at(town.seed, `play/town/${town.system}/${town.place}/${day}`);
  const crowd = gatherCrowd(town, dice);
  return { dice: dice.state(), crowd, floors: [] };
}

/** The entry of a list that fits, which is `fresh` if there was none. */
function kept<T>(list: T[], fresh: T, fits: (entry: T) => boolean): T {
  const entry = list.find(fits);
  if (!entry) list.push(fresh);
  return entry ?? fresh;
}
