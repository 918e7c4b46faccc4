import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { ORIGIN } from "../../core/geometry.ts";
import { BLANK, glyphCode } from "../../core/glyphs.ts";
import { Surface } from "../../core/surface.ts";
import type { Building, Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";
import { THEME } from "../theme.ts";
import { signOf } from "./buildings.ts";
import { TownPainter } from "./paint.ts";
import { Townscape } from "./townscape.ts";

/** Without colour, the ground is left bare so that what stands on it shows. */
const BARE = new Set<StreetKind>(["wild", "shore", "square"]);

/** The whole of a city, cell for cell. A `plain` one needs no colour to be read. */
export function paintTownPlan(town: Town, weather: Weather, { plain = false } = {}): Surface {
  const surface = Surface.blank(town.map.width, town.map.height);
  if (plain) paintPlain(surface, new Townscape(town, weather));
  else TownPainter.of(town, weather).paint(surface, ORIGIN);
  return surface;
}

/** It writes straight to the cells, which is far quicker than a `put` for each. */
function paintPlain(surface: Surface, { town, tiles }: Townscape): void {
  const glyphs: number[] = [];
  for (const { code, kind } of Object.values(tiles)) {
    const { glyph } = kind === "avenue" ? tiles.road : tiles[kind];
    glyphs[code.charCodeAt(0)] = BARE.has(kind) ? BLANK : glyphCode(glyph);
  }
  const codes = town.map.rows.join("");
  const { cells } = surface;
  for (let at = 0; at < codes.length; at++) {
    cells.glyphs[at] = glyphs[codes.charCodeAt(at)] ?? BLANK;
  }
  cells.foregrounds.fill(THEME.text);
  for (const building of town.buildings) {
    outline(surface, building);
    const { door, isBarred } = building;
    surface.put(door.x, door.y, (isBarred ? tiles.barred : tiles.door).glyph, THEME.text);
    const sign = signOf(building);
    if (sign) surface.write(sign.x, sign.y, sign.text, THEME.text);
  }
}

function outline({ cells }: Surface, { x, y, width, height }: Building): void {
  const row = (down: number, glyphs: string) => {
    const start = (y + down) * cells.width + x;
    cells.glyphs[start] = glyphCode(glyphs.charAt(0));
    cells.glyphs.fill(glyphCode(glyphs.charAt(1)), start + 1, start + width - 1);
    cells.glyphs[start + width - 1] = glyphCode(glyphs.charAt(2));
  };
  row(0, "┌─┐");
  for (let down = 1; down < height - 1; down++) row(down, "│▒│");
  row(height - 1, "└─┘");
}
