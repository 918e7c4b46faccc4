/** What has been dug: floors, rails, doors and stairs. */
import { MINE_GLYPHS, type MineGlyph } from "../../content/mines/glyphs.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { CHART } from "../../game/mines/chart.ts";
import { speckle } from "../noise.ts";
import { MEMORY } from "./memory.ts";
import { CELL, type Survey } from "./survey.ts";
import type { Torchlight } from "./torchlight.ts";

/** The codes of the chart that show as themselves. */
export const FEATURES: Readonly<Record<string, MineGlyph>> = {
  [CHART.door]: MINE_GLYPHS.door,
  [CHART.openDoor]: MINE_GLYPHS.openDoor,
  [CHART.up]: MINE_GLYPHS.up,
  [CHART.down]: MINE_GLYPHS.down,
  [CHART.potion]: MINE_GLYPHS.potion,
  [CHART.mushroom]: MINE_GLYPHS.mushroom,
};

const FLOOR_GAIN = 0.62;
const MARK_GAIN = 1.35;
const WALL_SHADOW = 0.82;
/** The share of the light that is left at the edge of sight. */
const PENUMBRA = 0.6;
const RAILED_SHARE = 0.5;
const DOOR = { wood: 0x8c5424, iron: 0xffe0a0 };
const STAIRWELL = 0x181004;

export function paintGround(
  map: Surface,
  { survey, isSpelled }: { survey: Survey; isSpelled: boolean },
  torch: Torchlight,
  cell: Point,
): void {
  const code = survey.codeAt(cell.x, cell.y);
  const glyph = isSpelled && code === CHART.floor ? MINE_GLYPHS.floor : FEATURES[code];
  const text = glyph?.text ?? floorText(survey, cell);
  for (let part = 0; part < CELL; part++) {
    const column = cell.x * CELL + part;
    const [ink, ground] = survey.sight.has(cell.x, cell.y)
      ? litColours(survey, torch, cell, column)
      : rememberedColours(survey, cell);
    map.put(column, cell.y, text.charAt(part), ink, ground);
  }
}

/** Some of the straight corridors still have their rails. */
function floorText(survey: Survey, { x, y }: Point): string {
  if (survey.codeAt(x, y) === CHART.inherited) return ", ";
  const isRailed = (line: number) => speckle(line, survey.grain) < RAILED_SHARE;
  if (survey.isWall(x, y - 1) && survey.isWall(x, y + 1) && isRailed(y)) return "══";
  if (survey.isWall(x - 1, y) && survey.isWall(x + 1, y) && isRailed(-x)) return "├┤";
  return "· ";
}

function litColours(
  survey: Survey,
  torch: Torchlight,
  cell: Point,
  column: number,
): [ink: Colour, ground: Colour] {
  const { x, y } = cell;
  const code = survey.codeAt(x, y);
  const beside = x + (column % CELL === 0 ? -1 : 1);
  const share = survey.sight.has(beside, y) ? 1 : PENUMBRA;
  const light = torch.at(column, y, share * (survey.isWall(x, y - 1) ? WALL_SHADOW : 1));
  if (code === CHART.door)
    return [DOOR.iron, light.soften(1).shade(DOOR.wood, 0.6, scale(DOOR.wood, 0.4))];

  const surface = floorSurface(survey, cell);
  const unlit = scale(surface, 0.1);
  const ground = light.shade(surface, FLOOR_GAIN, unlit);
  const feature = FEATURES[code];
  if (!feature) return [light.shade(surface, MARK_GAIN, scale(surface, 0.3)), ground];
  if (code === CHART.up || code === CHART.down) return [feature.colour, STAIRWELL];
  return [mix(feature.colour, 0xffffff, 0.3), scale(ground, 0.8)];
}

/** Rooms are boarded, in staggered lengths; corridors are bare. */
function floorSurface(survey: Survey, { x, y }: Point): Colour {
  const { floor, timber } = survey.stratum;
  if (!survey.isRoom(x, y)) return scale(floor, 0.9 + 0.16 * speckle(x, y));
  const board = Math.floor((x + 2 * y) / 3);
  return scale(mix(floor, timber, 0.15), 0.9 + 0.16 * speckle(board, y));
}

function rememberedColours(survey: Survey, { x, y }: Point): [ink: Colour, ground: Colour] {
  const { floor, mark, thing } = MEMORY[survey.isInherited(x, y) ? "inherited" : "own"];
  const code = survey.codeAt(x, y);
  const feature = FEATURES[code];
  if (!feature) return [mark, floor];
  const isDoor = code === CHART.door || code === CHART.openDoor;
  return [mix(thing, feature.colour, isDoor ? 0.2 : 0.65), floor];
}
