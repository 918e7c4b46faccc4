/** A floor of a mine as a sheet: its map, two characters to a cell, and what is on it. */
import { THEME } from "../../art/theme.ts";
import { demonGlyph, MINE_GLYPHS, type MineGlyph } from "../../content/mines/glyphs.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { boundsOf, cellsOf, type Point } from "../../core/geometry.ts";
import type { Line } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import { counted } from "../../core/words.ts";
import {
  findsOn,
  isBuried,
  MINE_TILE_NAMES,
  mineItemGlyph,
  mineItemName,
  mineTileAt,
  packLabel,
  packsOn,
} from "../../world/mine/describe.ts";
import { depthOf, withoutStock } from "../../world/mine/floor.ts";
import { DEEPEST, type Mine, type MineFloor, type MineTile } from "../../world/mine/types.ts";
import type { Style } from "../source.ts";
import { cellText, DOT, grid, headline, keyed, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";

const CELL_WIDTH = 2;
/** How much of its own colour lies behind each tile's glyph. */
const TINTS: Record<MineTile, number> = { wall: 0.55, floor: 0.14, door: 0.3, up: 0.3, down: 0.3 };
const THING_TINT = 0.22;

export function* mineSheet(
  { mine, floor: whole }: { mine: Mine; floor: MineFloor },
  source: string,
  style: Style,
): Iterable<Line> {
  const floor = style.isForPlayers ? withoutStock(whole) : whole;
  yield headline(mine.name, source);
  yield [
    ...plain(`Floor ${depthOf(floor.path)} of ${DEEPEST}`),
    DOT,
    ...plain(counted(floor.rooms.length, "room")),
  ];
  yield [];
  yield* pictureLines(pictureOf(floor), style);
  const tiles = (["wall", "floor", "door"] as const).map((tile) =>
    entry(MINE_GLYPHS[tile], MINE_TILE_NAMES[tile]),
  );
  yield* section("Legend", "", grid(tiles));
  yield* section("Stairs", "", stairs(floor));
  if (style.isForPlayers) return;
  const packs = packsOn(floor).map((pack) => entry(demonGlyph(pack.level), packLabel(pack)));
  yield* section("Monsters", `${floor.monsters.length} in all`, grid(packs));
  const finds = findsOn(floor).map(({ item, count }) =>
    entry(mineItemGlyph(item), counted(count, mineItemName(item))),
  );
  yield* section("Items", "", grid(finds));
}

function entry({ text, colour }: MineGlyph, meaning: string): Line {
  return keyed(`${text} `, colour, meaning);
}

function stairs({ path, up, down }: MineFloor): Line[] {
  const above = path.length > 1 ? `path ${path.slice(0, -1)}` : "the first floor";
  return [
    entry(MINE_GLYPHS.up, `at ${cellText(up)}, ${path === "" ? "the way in" : `up to ${above}`}`),
    ...down.map((stair, digit) =>
      entry(MINE_GLYPHS.down, `at ${cellText(stair)}, down to path ${path}${digit}`),
    ),
  ];
}

/** Rock that no open cell touches is left blank, so that the workings stand out. */
function pictureOf(floor: MineFloor): Surface {
  const { width, height } = floor;
  const picture = Surface.blank(width * CELL_WIDTH, height);
  const draw = ({ x, y }: Point, { text, colour }: MineGlyph, tint: number) =>
    picture.write(x * CELL_WIDTH, y, text, colour, behind(colour, tint));
  picture.fill(THEME.space);
  for (const cell of cellsOf(boundsOf(floor))) {
    const tile = mineTileAt(floor, cell);
    if (!isBuried(floor, cell)) draw(cell, MINE_GLYPHS[tile], TINTS[tile]);
  }
  for (const item of floor.items) draw(item, mineItemGlyph(item), THING_TINT);
  for (const monster of floor.monsters) draw(monster, demonGlyph(monster.level), THING_TINT);
  return picture;
}

function behind(colour: Colour, tint: number): Colour {
  return mix(THEME.space, colour, tint);
}
