import * as v from "valibot";
import { GROUNDS } from "../../content/terrains.ts";
import { ALL_BUILDINGS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import { namesOf } from "../../core/tables.ts";
import {
  about,
  amount,
  BOX,
  cell,
  people,
  positive,
  STAMP,
  text,
  tileMap,
  titled,
} from "./parts.ts";

const share = about("From 0 to 1.", v.pipe(amount, v.maxValue(1)));
const buildingKind = titled("BuildingKind", v.picklist(ALL_BUILDINGS));

const weather = v.object({
  temperatureC: v.number(),
  frost: share,
  frozen: about("Whether the ponds are ice.", v.boolean()),
  drought: share,
  dry: about("Whether the ponds have dried up.", v.boolean()),
});

const quarter = titled(
  "Quarter",
  v.object({
    name: text,
    kind: v.picklist(namesOf(QUARTERS)),
    outline: about("A polygon's corners.", v.array(cell)),
  }),
);

export const building = titled(
  "Building",
  v.object({
    id: positive,
    kind: buildingKind,
    name: text,
    quarter: about("The name of its quarter.", text),
    ...BOX,
    door: cell,
    barred: about("Whether the door is shut to visitors.", v.boolean()),
  }),
);

export const interior = titled(
  "Interior",
  v.object({
    building: about("The building's id.", positive),
    kind: buildingKind,
    map: tileMap,
    entrance: cell,
    rooms: about("The box of each room's floor.", v.array(v.object({ ...BOX, kind: text }))),
  }),
);

export const townRecord = about(
  "A city, in one day's weather.",
  v.object({
    n: about("The number of its system.", positive),
    place: about("The id of the place where it stands.", text),
    name: text,
    people,
    population: about("The whole world's.", positive),
    terrain: v.picklist(namesOf(GROUNDS)),
    day: amount,
    weather,
    map: tileMap,
    landing: about("Where you stand on leaving your ship.", cell),
    gates: about("The landing field's comes first.", v.array(cell)),
    quarters: v.array(quarter),
    buildings: about("Each one's box is its roof's.", v.array(building)),
    interiors: v.optional(
      about("With `inside` only: one building of each kind.", v.array(interior)),
    ),
    ...STAMP,
  }),
);
