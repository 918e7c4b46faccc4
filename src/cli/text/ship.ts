/** A derelict as a sheet that a game master could run it from. */
import { Chart } from "../../art/derelict/chart.ts";
import { paintPlan } from "../../art/derelict/plan.ts";
import { THEME } from "../../art/theme.ts";
import { dangerOf, MAX_DANGER } from "../../content/dangers.ts";
import { HULLS } from "../../content/hulls.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { ROOMS } from "../../content/rooms.ts";
import { contains, type Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted, grouped } from "../../core/words.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import { itemColour, itemValue, plainName, stackName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Style } from "../source.ts";
import {
  cellText,
  DOT,
  grid,
  hanging,
  headline,
  keyed,
  plain,
  section,
  withCommas,
} from "./page.ts";
import { pictureLines } from "./picture.ts";
import { legendOf } from "./ship-legend.ts";

const ROOM_NAME_WIDTH = 19;
const PLACE_WIDTH = 8;
const LEAD_WIDTH = ROOM_NAME_WIDTH + PLACE_WIDTH;

/** `source` says where the wreck comes from, so that a reader can make it again. */
export function* shipSheet(derelict: Derelict, source: string, style: Style): Iterable<Line> {
  const chart = new Chart(derelict, derelict.rooms);
  yield* heading(derelict, source, style);
  yield [];
  yield* pictureLines(paintPlan(derelict, { plain: !style.isColoured, chart }), style);
  yield* section("Legend", "", grid(legendOf(derelict, chart)));
  if (style.isForPlayers) return yield* section("Rooms", "", rooms(derelict));
  yield* section("Monsters", `${derelict.monsters.length} aboard`, monsters(derelict));
  const worth = sumOf(derelict.items, ({ item, count }) => itemValue(item) * count);
  yield* section("Rooms and loot", `worth ${grouped(worth)} credits`, rooms(derelict));
  yield* section("Logs", "", logs(derelict));
}

function heading(derelict: Derelict, source: string, { isForPlayers }: Style): Line[] {
  const { name, people, hull, danger } = derelict;
  const peril = dangerOf(danger);
  const warning = span(`${peril.name} (danger ${danger} of ${MAX_DANGER})`, peril.colour);
  return [
    headline(name, source),
    [
      span(`${PEOPLES[people].name} ${HULLS[hull].name}`, PEOPLES[people].colour),
      ...(isForPlayers ? [] : [DOT, warning]),
    ],
  ];
}

function* monsters(derelict: Derelict): Iterable<Line> {
  for (const [kind, pack] of Map.groupBy(derelict.monsters, (monster) => monster.kind)) {
    const { glyph, colour, name } = MONSTERS[kind];
    const haunts = new Set(pack.map((monster) => roomName(derelict, monster)));
    const lead = keyed(glyph, colour, counted(pack.length, name));
    yield* hanging(lead, LEAD_WIDTH, [span([...haunts].join(", "), THEME.label)]);
  }
}

function roomName(derelict: Derelict, at: Point): string {
  return ROOMS[derelict.rooms.find((room) => contains(room, at))?.kind ?? "corridor"].name;
}

/** Each room with the cell at its top left. A corridor is listed only if something lies in it. */
function* rooms(derelict: Derelict): Iterable<Line> {
  for (const room of derelict.rooms) {
    const loot = derelict.items.filter((stack) => contains(room, stack)).map(lootEntry);
    if (room.kind === "corridor" && loot.length === 0) continue;
    const name = ROOMS[room.kind].name.padEnd(ROOM_NAME_WIDTH);
    const lead = [...plain(name), span(cellText(room), THEME.label)];
    yield* hanging(lead, LEAD_WIDTH, withCommas(loot));
  }
}

function lootEntry(stack: Stack): Line {
  const { item } = stack;
  if (!("title" in item) || !item.title) return [span(stackName(stack), itemColour(item))];
  return [span(item.title, itemColour(item)), span(` (${plainName(item)})`, THEME.label)];
}

function* logs(derelict: Derelict): Iterable<Line> {
  for (const log of derelict.logs) {
    yield* hanging([span(cellText(log), THEME.label)], PLACE_WIDTH, plain(log.text));
  }
}
