/** The things on a mine's plan, each centred on 0,0 and within one cell. */
import { BOSS_LEVEL } from "../../../content/mines/demons.ts";
import { demonGlyph, MINE_GLYPHS } from "../../../content/mines/glyphs.ts";
import { mix } from "../../../core/colour.ts";
import { ORIGIN } from "../../../core/geometry.ts";
import { mineItemGlyph, mineItemKind } from "../../../world/mine/describe.ts";
import type { MineItem } from "../../../world/mine/types.ts";
import { THEME } from "../../theme.ts";
import { centredBox } from "../boxes.ts";
import { label } from "./lettering.ts";
import { path } from "./markup.ts";
import { filled, stroked } from "./paints.ts";
import { disc, rounded } from "./shapes.ts";

/** The side of a cell on the page. */
export const CELL = 24;

const HORNS = "M-8 -3L-9 -11.5L-3 -8zM8 -3L9 -11.5L3 -8z";
const UP = "M0 -11L11 8H-11z";
const DOWN = "M0 11L11.5 -9H-11.5z";

/** A weapon stands to the left, to leave room for its quality. */
const OUTLINES: Record<ReturnType<typeof mineItemKind>, string> = {
  potion: "M-3 -9h6v2h-1v3a6.5 6.5 0 1 1 -4 0v-3h-1z",
  mushroom: "M-8 1a8 8 0 0 1 16 0h-5.5l1 7h-7l1 -7z",
  sword: "M-4 -11l2 3v11h3v2h-4v5h-2v-5h-4v-2h3v-11z",
  axe: "M-10 -10h2v3l6 -3q4 5 0 11l-6 -4v13h-2z",
  spear: "M-4 -11l3.5 7l-2.5 2v13h-2v-13l-2.5 -2z",
  warhammer: "M-10 -10h12v7h-5v13h-2v-13h-5z",
};

export function doorSymbol(isAcross: boolean): string {
  const [width, height] = isAcross ? [CELL - 2, 8] : [8, CELL - 2];
  const leaf = rounded(centredBox(ORIGIN, width, height), 1.5);
  return path(leaf, { ...stroked(THEME.panel, 1), ...filled(MINE_GLYPHS.door.colour) });
}

/** A stair down bears the digit that it adds to the path. The stair up has none. */
export function stairSymbol(digit?: number): string {
  if (digit === undefined) return path(UP, filled(MINE_GLYPHS.up.colour));
  const lettering = { size: 12, colour: THEME.panel, isBold: true };
  return (
    path(DOWN, filled(MINE_GLYPHS.down.colour)) + label(`${digit}`, { x: 0, y: -2.5 }, lettering)
  );
}

/** Horned, and bearing its level. The boss is filled in. */
export function demonSymbol(level: number): string {
  const { colour } = demonGlyph(level);
  const dark = mix(THEME.panel, colour, 0.18);
  const [body, ink] = level === BOSS_LEVEL ? [colour, dark] : [dark, colour];
  return (
    path(HORNS, filled(colour)) +
    path(disc(ORIGIN, 8.5), { ...stroked(colour, 1.6), ...filled(body) }) +
    label(`${level}`, ORIGIN, { size: 12, colour: ink, isBold: true })
  );
}

export function itemSymbol(item: MineItem): string {
  const { colour } = mineItemGlyph(item);
  const shape = path(OUTLINES[mineItemKind(item)], filled(colour));
  if (item.kind !== "weapon") return shape;
  return shape + label(`${item.quality}`, { x: 6, y: 4 }, { size: 11, colour, isBold: true });
}
