/** A dungeon for a terminal, two characters to a cell so that it comes out square. */
import { PALETTES, type Palette } from "../../art/dungeon/palettes.ts";
import { summaryOf, titleOf } from "../../art/dungeon/summary.ts";
import { THEME } from "../../art/theme.ts";
import { WALL } from "../../content/dungeons.ts";
import { mix } from "../../core/colour.ts";
import { EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import { type Line, lineText, type Span, span } from "../../core/spans.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import { textWidth } from "../../core/text.ts";
import { counted, grouped } from "../../core/words.ts";
import { countsOf, kindOf, tilesOf } from "../../world/dungeon/layout.ts";
import { secretRooms } from "../../world/dungeon/secrets.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import type { Style } from "../source.ts";
import { DOT, headline, plain } from "./page.ts";

type Look = "deep" | "wall" | "floor" | "secret" | "door" | "point";

/** Without colour, the characters alone must tell the tiles apart. */
const BARE: Record<Look, string> = {
  deep: "  ",
  wall: "██",
  floor: ". ",
  secret: ": ",
  door: "[]",
  point: "<>",
};

/** `source` says where the dungeon comes from, so that a reader can make it again. */
export function* dungeonSheet(dungeon: Dungeon, source: string, style: Style): Iterable<Line> {
  const palette = PALETTES[dungeon.environment];
  const secrets = secretRooms(dungeon);
  const looks = looksOf(palette, style.isColoured);
  const shown = Math.min(dungeon.width, Math.floor(style.columns / 2));

  yield headline(titleOf(dungeon), source);
  yield summaryOf(dungeon).flatMap((part, at) =>
    at === 0 ? [span(part, palette.floor)] : [DOT, ...plain(part)],
  );
  yield [];
  for (const row of rowsOf(dungeon, new Set(secrets.flat()), looks)) {
    const cells = row.slice(0, shown);
    yield style.isColoured ? cells : plain(lineText(cells).trimEnd());
  }
  if (shown < dungeon.width) {
    yield [span(`Cut to fit: the whole needs ${grouped(dungeon.width * 2)} columns.`, THEME.label)];
  }
  const legend = legendOf(dungeon, secrets.length, looks);
  if (legend.length > 0) yield* [[], legend];
}

function looksOf(palette: Palette, isColoured: boolean): Record<Look, Span> {
  const { deep, grain, wall, floor, door, point } = palette;
  const look = (kind: Look, text: string, colour: number, background: number): Span => ({
    text: isColoured ? text : BARE[kind],
    colour,
    background,
  });
  return {
    deep: look("deep", "  ", grain, deep),
    wall: look("wall", "░░", mix(wall, deep, 0.6), wall),
    floor: look("floor", "· ", mix(floor, deep, 0.25), floor),
    secret: look("secret", ": ", deep, mix(floor, point, 0.3)),
    door: look("door", "[]", THEME.bright, mix(door, deep, 0.2)),
    point: look("point", "<>", THEME.space, point),
  };
}

function* rowsOf(dungeon: Dungeon, secret: Set<number>, looks: Record<Look, Span>) {
  const { width } = dungeon;
  const tileAt = tilesOf(dungeon);
  const cellAt = (x: number, y: number): Span => {
    const kind = kindOf(tileAt(x, y));
    if (kind === "other") return { ...looks.floor, text: pair(tileAt(x, y)), colour: THEME.space };
    if (kind === "floor" && secret.has(y * width + x)) return looks.secret;
    const isBuried = (step: Point) => tileAt(x + step.x, y + step.y) === WALL;
    return kind === "wall" && EIGHT_WAYS.every(isBuried) ? looks.deep : looks[kind];
  };
  for (let y = 0; y < width; y++) yield Array.from({ length: width }, (_, x) => cellAt(x, y));
}

/** Someone else's tile, exactly two columns wide. One that would join its neighbour can't be shown. */
function pair(tile: string): string {
  const shown = withStandIns(tile);
  const isJoiner = /[\p{M}\p{Cf}\p{Regional_Indicator}\p{Emoji_Modifier}]/u.test(shown);
  if (isJoiner || textWidth(shown) === 0) return "? ";
  return textWidth(shown) === 2 ? shown : `${shown} `;
}

function legendOf({ layout }: Dungeon, secrets: number, looks: Record<Look, Span>): Line {
  const { doors, points } = countsOf(layout);
  const entries: [Look, number, string][] = [
    ["door", doors, "door"],
    ["point", points, "point of interest"],
    ["secret", secrets, "secret room"],
  ];
  return entries
    .filter(([, count]) => count > 0)
    .flatMap(([look, count, noun], at) => [
      ...plain(at === 0 ? "" : "   "),
      looks[look],
      ...plain(` ${counted(count, noun)}`),
    ]);
}
