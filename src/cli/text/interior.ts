import { paintInteriorPlan } from "../../art/indoors/plan.ts";
import { THEME } from "../../art/theme.ts";
import { BUILDINGS } from "../../content/town/buildings.ts";
import { ROLES } from "../../content/town/roles.ts";
import { samePoint } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import { indoorTileAt } from "../../world/town/interior.ts";
import type { Interior } from "../../world/town/types.ts";
import type { Style } from "../source.ts";
import { drawnLegend } from "./drawn-legend.ts";
import { cellText, hanging, indented, plain, section, withCommas } from "./page.ts";
import { pictureLines } from "./picture.ts";

/** The inside of a building: its plan, its rooms and a legend. */
export function* interiorSheet(interior: Interior, style: Style): Iterable<Line> {
  const { building, rooms, residents } = interior;
  const picture = paintInteriorPlan(interior, { plain: !style.isColoured });
  const nameAt = (x: number, y: number) => {
    const resident = residents.find((someone) => samePoint(someone, { x, y }));
    return resident ? ROLES[resident.role].name : indoorTileAt(interior, x, y).name;
  };
  const about = `${BUILDINGS[building.kind].name} in ${building.quarter}, door at ${cellText(building.door)}`;
  yield* section(building.name, about, []);
  yield* pictureLines(picture, style);
  const roomList = rooms.map((room) => [
    ...plain(room.name),
    span(` ${cellText(room)}`, THEME.label),
  ]);
  yield* indented(hanging([span("Rooms", THEME.label)], 0, withCommas(roomList)));
  yield* indented(drawnLegend(picture, nameAt, style));
}
