/** A dungeon in pixel art, on a sheet with its name and a legend. */
import { type Environment, WALL } from "../../content/dungeons.ts";
import { counted } from "../../core/words.ts";
import { countsOf, kindOf } from "../../world/dungeon/layout.ts";
import { secretRooms, withoutSecrets } from "../../world/dungeon/secrets.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import type { ExportOptions } from "../exports/subject.ts";
import type { LegendEntry } from "../exports/svg/legend.ts";
import { label } from "../exports/svg/lettering.ts";
import { group, hex, path } from "../exports/svg/markup.ts";
import { pageOf } from "../exports/svg/page.ts";
import { THEME } from "../theme.ts";
import { PALETTES, SPRITE_SIDE, type Sprite } from "./sprites.ts";
import { summaryOf, titleOf } from "./summary.ts";
import { detailedTiles, flatTiles, pixelArt } from "./svg-tiles.ts";

/** A cell's side, in the page's units. */
const CELL = 32;

/** The country round a small map fills the page out to this many cells across. */
const LEAST_ACROSS = 20;

/** Unless told, a wide map has smaller cells, so as to come to about this many pixels. */
const USUAL_MOST_PIXELS = 4096;

/** A wider map is drawn in flat colours. */
const WIDEST_IN_DETAIL = 256;

const SYMBOL_SIDE = 16;
const CRISP = { "shape-rendering": "crispEdges" };

export function dungeonSvg(whole: Dungeon, options: ExportOptions): string {
  const dungeon = options.isForPlayers ? withoutSecrets(whole) : whole;
  const secrets = options.isForPlayers ? [] : secretRooms(dungeon);
  const { width } = dungeon;
  const side = Math.max(1, Math.ceil((LEAST_ACROSS - width) / 2));
  const area = { x: -side, y: -1, width: width + 2 * side, height: width + 2 };
  const usualCell = Math.min(CELL, Math.ceil(USUAL_MOST_PIXELS / width));
  const isDetailed = width <= WIDEST_IN_DETAIL;
  const tiles = isDetailed ? detailedTiles : flatTiles;
  const inPixels = `scale(${CELL / SPRITE_SIDE})`;
  return pageOf({
    title: titleOf(dungeon),
    subtitle: summaryOf(dungeon).join(" · "),
    caption: options.caption,
    accent: PALETTES[dungeon.environment].floor,
    size: { width: area.width * CELL, height: area.height * CELL },
    scale: (options.cellSize ?? usualCell) / CELL,
    legend: [{ heading: "Legend", entries: legendOf(dungeon, secrets.length) }],
    draw: () =>
      group(
        { transform: `translate(${side * CELL} ${CELL})` },
        group({ transform: inPixels, ...CRISP }, tiles(dungeon, area)),
        secretMarks(dungeon, secrets.flat()),
        isDetailed ? otherMarks(dungeon) : "",
      ),
  });
}

/** A dashed line round the edge of some cells. */
function secretMarks({ width, environment }: Dungeon, cells: readonly number[]): string {
  const isSecret = new Set(cells);
  const edges = cells.flatMap((cell) => {
    const x = (cell % width) * CELL;
    const y = Math.floor(cell / width) * CELL;
    return [
      isSecret.has(cell - width) ? "" : `M${x} ${y}h${CELL}`,
      isSecret.has(cell + width) ? "" : `M${x} ${y + CELL}h${CELL}`,
      isSecret.has(cell - 1) ? "" : `M${x} ${y}v${CELL}`,
      isSecret.has(cell + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return dashed(edges.join(""), environment, 4);
}

function dashed(outline: string, environment: Environment, weight: number): string {
  return path(outline, {
    fill: "none",
    stroke: hex(PALETTES[environment].point),
    "stroke-width": weight,
    "stroke-dasharray": weight * 2,
    "stroke-dashoffset": weight,
  });
}

/** A tile of someone else's devising shows its own character. */
function otherMarks({ layout, width }: Dungeon): string {
  const marks = Array.from(layout, (tile, cell) => {
    if (kindOf(tile) !== "other") return "";
    const at = { x: ((cell % width) + 0.5) * CELL, y: (Math.floor(cell / width) + 0.5) * CELL };
    return label(tile, at, { size: CELL * 0.6, colour: THEME.panel, isBold: true });
  });
  return marks.join("");
}

function legendOf({ layout, environment, structure }: Dungeon, secrets: number): LegendEntry[] {
  const { doors, points } = countsOf(layout);
  const isNatural = structure === "cavern";
  const floor = isNatural ? "earth" : "paving";
  const half = SYMBOL_SIDE / 2;
  const transform = `translate(${-half} ${-half}) scale(${SYMBOL_SIDE / SPRITE_SIDE})`;
  const symbol = (...sprites: Sprite[]) =>
    group({ transform, ...CRISP }, pixelArt(sprites, environment));
  const square = `M${-half} ${-half}h${SYMBOL_SIDE}v${SYMBOL_SIDE}h${-SYMBOL_SIDE}z`;
  const hasOthers = [...new Set(layout)].some((tile) => kindOf(tile) === "other");
  return [
    layout.includes(WALL) && { symbol: symbol(isNatural ? "rock" : "masonry"), label: "wall" },
    { symbol: symbol(floor), label: "floor" },
    doors > 0 && { symbol: symbol("door"), label: counted(doors, "door") },
    points > 0 && { symbol: symbol(floor, "point"), label: counted(points, "point of interest") },
    secrets > 0 && {
      symbol: dashed(square, environment, 2),
      label: counted(secrets, "secret room"),
    },
    hasOthers && { symbol: symbol(floor, "other"), label: "other open tile" },
  ].filter((entry) => entry !== false);
}
