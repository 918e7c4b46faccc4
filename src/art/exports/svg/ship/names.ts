/** Each room's name, on a tab that hangs from its wall, where nothing else ever stands. */
import { ROOMS } from "../../../../content/rooms.ts";
import { TILES } from "../../../../content/tiles.ts";
import { type Box, inset, overlap } from "../../../../core/geometry.ts";
import { kindAt, tileAt } from "../../../../world/derelict/deck.ts";
import type { Room, Wreck } from "../../../../world/derelict/derelict.ts";
import { THEME } from "../../../theme.ts";
import { centredBox, middleOf } from "../../boxes.ts";
import type { Grid } from "../grid.ts";
import { type Lettering, label, widthOf } from "../lettering.ts";
import { group, path } from "../markup.ts";
import { filled } from "../paints.ts";
import { rounded } from "../shapes.ts";
import { BULKHEAD } from "./structure.ts";

interface Tab {
  words: string;
  style: Lettering;
  box: Box;
}

const SIZES = [13, 11, 9];
const HEIGHT = 19;
const PADDING = 4;
/** How far into its room a tab's middle is, from the middle of the wall. */
const HANG = 6.5;

/** The stretches of a room's north and south walls with no door in them, the outer wall's first. */
function stretchesOf({ deck }: Wreck, room: Room, grid: Grid): Box[] {
  const walls = [
    { row: room.y - 1, hang: HANG },
    { row: room.y + room.height, hang: -HANG },
  ];
  if (room.y > deck.height / 2) walls.reverse();
  return walls.flatMap(({ row, hang }) => {
    const isBare = (x: number, y: number) =>
      y === row && x >= room.x && x < room.x + room.width && kindAt(deck, x, y) === "wall";
    return grid
      .blocks(isBare)
      .map((block) => ({ ...inset(block, 3), y: middleOf(block).y + hang, height: 0 }))
      .sort((a, b) => b.width - a.width);
  });
}

/** Every way to name a room, the best first. */
function* tabsFor(wreck: Wreck, room: Room, grid: Grid): Iterable<Tab> {
  const { name, label: short, brief = short } = ROOMS[room.kind];
  if (short === "") return;
  const stretches = stretchesOf(wreck, room, grid);
  for (const size of SIZES) {
    const style = { size, colour: THEME.panel, isBold: true };
    for (const words of [name, short, brief]) {
      const width = widthOf(words, style) + 2 * PADDING;
      for (const stretch of stretches.filter((each) => each.width >= width)) {
        const box = centredBox(middleOf(stretch), width, HEIGHT);
        const ends = [stretch.x, stretch.x + stretch.width - width];
        for (const x of [box.x, ...ends]) yield { words, style, box: { ...box, x } };
      }
    }
  }
}

/** Small rooms choose first, as they have the least choice. */
function roomTabs(wreck: Wreck, grid: Grid): Tab[] {
  const tabs: Tab[] = [];
  const isFree = (tab: Tab) => !tabs.some(({ box }) => overlap(inset(box, -2), tab.box));
  for (const room of wreck.rooms.toSorted((a, b) => a.width - b.width)) {
    const tab = [...tabsFor(wreck, room, grid)].find(isFree);
    if (tab) tabs.push(tab);
  }
  return tabs;
}

function airlockName({ airlock, deck }: Wreck, grid: Grid): string {
  const { name, colour } = TILES.airlock;
  const outward = tileAt(deck, airlock.x, airlock.y - 1).walkable ? 1.2 : -1.2;
  const at = grid.middle({ x: airlock.x, y: airlock.y + outward });
  return label(name, at, { size: 14, colour, isBold: true, halo: THEME.space });
}

export function namesOn(wreck: Wreck, grid: Grid): string {
  const tabs = roomTabs(wreck, grid);
  return group(
    { id: "names" },
    path(tabs.map(({ box }) => rounded(box, 4)).join(""), filled(BULKHEAD)),
    ...tabs.map(({ words, box, style }) => label(words, middleOf(box), style)),
    airlockName(wreck, grid),
  );
}
