/** A floor of a mine as a surveyor's plan. Its cells are square, as they are in the game. */
import { MINE_GLYPHS } from "../../../content/mines/glyphs.ts";
import { inset, type Point } from "../../../core/geometry.ts";
import type { CellTest } from "../../../core/sight.ts";
import { counted } from "../../../core/words.ts";
import {
  findsOn,
  isDoorAcross,
  mineItemName,
  mineTileAt,
  packLabel,
  packsOn,
} from "../../../world/mine/describe.ts";
import { depthOf, withoutStock } from "../../../world/mine/floor.ts";
import { DEEPEST, type Mine, type MineFloor } from "../../../world/mine/types.ts";
import { everyCell } from "../patches.ts";
import type { ExportOptions } from "../subject.ts";
import { Grid } from "./grid.ts";
import type { LegendSection } from "./legend.ts";
import { defined, element, group, path, use } from "./markup.ts";
import { CELL, demonSymbol, doorSymbol, itemSymbol, stairSymbol } from "./mine-symbols.ts";
import { pageOf } from "./page.ts";
import { filled, placed, stroked } from "./paints.ts";
import { line, rectangle } from "./shapes.ts";

const MARGIN = CELL / 2;
/** A large floor is drawn smaller unless a size is asked for, to keep near this many pixels a side. */
const EASY_SIDE = 3600;
const INKS = {
  rock: 0x100d0e,
  strata: 0x241c1a,
  corridor: 0x2c2623,
  room: 0x43382f,
  rule: 0x000000,
};
/** From the outside in: the rock's shadow, its face, and the lit edge. */
const WALL_BANDS = [
  stroked(0x251d19, CELL * 1.3),
  stroked(0x57463a, CELL * 0.6),
  stroked(0xb89a7c, CELL * 0.16),
];

export function mineSvg(mine: Mine, whole: MineFloor, options: ExportOptions): string {
  const floor = options.isForPlayers ? withoutStock(whole) : whole;
  const easy = Math.min(CELL, Math.floor(EASY_SIDE / Math.max(floor.width, floor.height)));
  // A grid's cells are twice as tall as they are wide, so two of them make one of ours.
  const grid = new Grid({ width: floor.width * 2, height: floor.height }, CELL / 2);
  const view = inset(grid.page, -MARGIN);
  return pageOf({
    title: mine.name,
    subtitle: `Floor ${depthOf(floor.path)} of ${DEEPEST} · ${counted(floor.rooms.length, "room")}`,
    caption: options.caption,
    accent: MINE_GLYPHS.door.colour,
    size: view,
    scale: (options.cellSize ?? easy) / CELL,
    legend: legendOf(floor),
    draw: () =>
      placed(
        { x: MARGIN, y: MARGIN },
        patterns(),
        path(rectangle(view), { fill: "url(#strata)" }),
        workings(floor, grid),
        things(floor),
      ),
  });
}

function patterns(): string {
  const square = { patternUnits: "userSpaceOnUse", width: CELL, height: CELL };
  const tile = rectangle({ x: 0, y: 0, width: CELL, height: CELL });
  const slope = line({ x: 0, y: CELL }, { x: CELL, y: 0 });
  return element(
    "defs",
    {},
    element(
      "pattern",
      { id: "strata", ...square },
      path(tile, filled(INKS.rock)),
      path(slope, stroked(INKS.strata, 1)),
    ),
    element("pattern", { id: "squares", ...square }, path(tile, stroked(INKS.rule, 1, 0.4))),
  );
}

function workings(floor: MineFloor, grid: Grid): string {
  const isOpen: CellTest = (x, y) => mineTileAt(floor, { x: x >> 1, y }) !== "wall";
  const rooms = floor.rooms.map((room) =>
    rectangle(grid.box({ ...room, x: room.x * 2, width: room.width * 2 })),
  );
  return group(
    { id: "workings", "stroke-linejoin": "round" },
    defined("dug", grid.area(isOpen)),
    ...WALL_BANDS.map((band) => use("dug", band)),
    use("dug", filled(INKS.corridor)),
    path(rooms.join(""), filled(INKS.room)),
    use("dug", { fill: "url(#squares)" }),
  );
}

function things(floor: MineFloor): string {
  const inCell = ({ x, y }: Point, symbol: string) =>
    placed({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }, symbol);
  const doors = everyCell(floor)
    .filter((cell) => mineTileAt(floor, cell) === "door")
    .map((door) => inCell(door, doorSymbol(isDoorAcross(floor, door))));
  const down = floor.down.map((stair, digit) => inCell(stair, stairSymbol(digit)));
  const monsters = floor.monsters.map((each) => inCell(each, demonSymbol(each.level)));
  return [
    group({ id: "doors" }, ...doors),
    group({ id: "stairs" }, inCell(floor.up, stairSymbol()), ...down),
    group({ id: "loot" }, ...floor.items.map((item) => inCell(item, itemSymbol(item)))),
    group({ id: "monsters" }, ...monsters),
  ].join("");
}

function legendOf(floor: MineFloor): LegendSection[] {
  const ways = [
    { symbol: doorSymbol(true), label: "door" },
    { symbol: stairSymbol(), label: floor.path === "" ? "the way in" : "stairs up" },
    ...floor.down.map((_, digit) => ({
      symbol: stairSymbol(digit),
      label: `down to ${floor.path}${digit}`,
    })),
  ];
  const packs = packsOn(floor).map((pack) => ({
    symbol: demonSymbol(pack.level),
    label: packLabel(pack),
  }));
  const finds = findsOn(floor).map(({ item, count }) => ({
    symbol: itemSymbol(item),
    label: counted(count, mineItemName(item)),
  }));
  return [
    { heading: "Ways", entries: ways },
    { heading: "Monsters", entries: packs },
    { heading: "Items", entries: finds },
  ];
}
