import { ROLES, type Role } from "../../content/town/roles.ts";
import { DRESSINGS } from "../../content/town/streets/dressings.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { fixturesOf, residentsOf, type Visit } from "../../game/town/visit.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import { paintFigure } from "../derelict/figure.ts";
import { THEME } from "../theme.ts";
import { paintFixture } from "./fixtures.ts";

/** A city is busy and bright, so you stand in a colour that no door or lamp has. */
const YOU = { ink: THEME.space, ground: 0x40f8ff };

/** Things, people and you. `map` is in the coordinates of the street or the building. */
export function paintTownsfolk(map: Surface, visit: Visit): void {
  const { floor, stay, interior, you, observance } = visit;
  for (const fixture of fixturesOf(visit)) paintFixture(map, fixture);
  const paint = ({ x, y }: Point, role: Role) =>
    paintFigure(map, x, y, ROLES[role].glyph, ROLES[role].colour);
  for (const { x, y, stacks } of floor.piles) {
    const top = stacks.at(-1);
    if (top) paintFigure(map, x, y, itemGlyph(top.item), itemColour(top.item));
  }
  for (const resident of residentsOf(visit)) paint(resident, resident.role);
  const { glyph, colour } = ROLES["passer-by"];
  const clothes =
    observance?.kind === "festival" ? DRESSINGS[observance.people].festival.lights : [];
  for (const [nth, { x, y }] of (interior ? [] : stay.crowd).entries())
    paintFigure(map, x, y, glyph, clothes[nth % clothes.length] ?? colour);
  map.put(you.x, you.y, "@", YOU.ink, YOU.ground);
}
