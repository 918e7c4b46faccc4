/** What looking at a cell of a city tells you. */

import { BUILDINGS } from "../../../content/town/buildings.ts";
import { POND_GUISES, SHUTTERED_STALL } from "../../../content/town/streets/tiles.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import { capitalised } from "../../../core/words.ts";
import { pileAt } from "../../../game/items/piles.ts";
import type { Fixture } from "../../../game/town/fixtures.ts";
import { fixtureAt, tileIn, type Visit } from "../../../game/town/visit.ts";
import { buildingAt, streetTileAt } from "../../../world/town/streets.ts";
import type { Building, TownTile } from "../../../world/town/types.ts";
import type { Weather } from "../../../world/town/weather.ts";
import { type Notes, noteAbout, noteStacks, noteTile } from "../../turns/notes.ts";
import { buildingSpan } from "../../words/town.ts";
import { fixtureLabel, fixtureNote } from "./fixtures.ts";
import { peopleIn, roleLabel } from "./sights.ts";

export function describeCell(notes: Notes, visit: Visit, weather: Weather, at: Point): void {
  const person = peopleIn(visit).find((each) => samePoint(each, at));
  const pile = pileAt(visit.floor, at);
  const building = visit.interior ? undefined : buildingAt(visit.town, at);
  if (samePoint(at, visit.you)) notes.line("You");
  if (person) notes.line(roleLabel(person.role));
  if (pile) noteStacks(notes, pile.stacks);
  if (person || pile) return;
  const fixture = fixtureAt(visit, at);
  if (fixture) noteFixture(notes, fixture);
  else if (building) noteBuilding(notes, building, at);
  else noteTile(notes, tileToday(visit, weather, at));
}

export function noteFixture(notes: Notes, fixture: Fixture): void {
  notes.line(fixtureLabel(fixture));
  noteAbout(notes, capitalised(fixtureNote(fixture)));
}

export function noteBuilding(notes: Notes, building: Building, at?: Point): void {
  const kind = capitalised(BUILDINGS[building.kind].name);
  notes.paragraph([buildingSpan(building)]);
  noteAbout(notes, at && samePoint(at, building.door) ? `${kind}: its door` : kind);
  if (building.isBarred) noteAbout(notes, "The door is barred.");
}

function tileToday(visit: Visit, { isFrozen, isDry }: Weather, at: Point): TownTile {
  const tile = tileIn(visit, at);
  const kind = visit.interior ? undefined : streetTileAt(visit.town, at.x, at.y).kind;
  if (kind === "stall" && visit.observance?.kind === "fast") return { ...tile, ...SHUTTERED_STALL };
  if (kind !== "pond") return tile;
  return { ...tile, ...(isFrozen && POND_GUISES.frozen), ...(isDry && POND_GUISES.dry) };
}
