/** How each cell aboard looks under white light, dressed for its captain and with what they own. */
import { DART_FITTINGS, type DartFitting } from "../../content/dart/fittings.ts";
import { HOMES, type Home } from "../../content/dart/homes.ts";
import { BIN_WIDTH, CABINS } from "../../content/dart/plan.ts";
import { ORES } from "../../content/ores.ts";
import { PEOPLES } from "../../content/peoples.ts";
import type { Tile } from "../../content/tiles/tile.ts";
import { mix, scale } from "../../core/colour.ts";
import { type Point, plus, samePoint } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { cellsWith, DECK_CELLS, fittingAt } from "../../game/aboard/deck.ts";
import {
  artifactsIn,
  BIN_TONS,
  type Bin,
  binAt,
  binsOf,
  tonsIn,
} from "../../game/aboard/stowage.ts";
import { medpatchesIn } from "../../game/items/gear.ts";
import { tankJumps } from "../../game/voyage/ship.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import type { Artifact } from "../../world/gear/item.ts";
import { chosen, speckle } from "../noise.ts";
import { joinedGlyph, WALL_GLYPHS } from "../walls.ts";

type Dressing = Partial<Pick<Tile, "glyph" | "colour" | "ground" | "glow">> & {
  /** Its glyph keeps its own colour, whatever the light. */
  isVivid?: boolean;
};

export type Look = Point & Tile & Dressing & { fitting: DartFitting };
export type Belongings = Pick<Voyage, "captain" | "ship" | "lockers">;

const IN_WALLS: readonly DartFitting[] = ["wall", "canopy", "door", "airlock"];
const ROWS = { shelf: cellsWith("shelf"), cabinet: cellsWith("cabinet"), fuel: cellsWith("fuel") };
const HEAPS = "▁▂▃▄▅▆▇";
const BIN = { ground: 0x1c2438, side: 0x90a0c0, empty: 0x687898 };
const STORES: readonly Dressing[] = [
  { glyph: "╳" },
  { glyph: "≡", colour: 0x98a888, ground: 0x303828 },
  { glyph: "╳" },
  { glyph: "●", colour: 0x7898b8, ground: 0x283040 },
];
const MEDPATCH = { glyph: "✚", colour: 0xff8088, ground: 0x701018, isVivid: true };
const FUEL = { glyph: "▮", colour: 0x70f0a8, glow: { colour: 0x20d070, radius: 1 } };
const LABEL = 0xf0dcb0;

export function looksOf({ captain, ship, lockers }: Belongings): Look[] {
  const home = HOMES[captain.people];
  const bins = binsOf(ship);
  const artifacts = artifactsIn(lockers);
  const patches = medpatchesIn(lockers)?.count ?? 0;

  const dress = (fitting: DartFitting, cell: Point): Dressing => {
    const along = (row: readonly Point[]) => row.findIndex((each) => samePoint(each, cell));
    switch (fitting) {
      case "bin":
        return binLook(binAt(bins, cell), cell);
      case "shelf":
        return artifactLook(artifacts[along(ROWS.shelf)]);
      case "cabinet":
        return along(ROWS.cabinet) < patches ? MEDPATCH : {};
      case "fuel":
        if (along(ROWS.fuel) >= tankJumps(ship)) return { glyph: "·" };
        return along(ROWS.fuel) < ship.fuel ? FUEL : {};
      default:
        return { ...structureLook(fitting, cell), ...homeLook(fitting, cell, home) };
    }
  };
  return DECK_CELLS.map((cell) => {
    const fitting = fittingAt(cell);
    return { ...cell, fitting, ...DART_FITTINGS[fitting], ...dress(fitting, cell) };
  });
}

function structureLook(fitting: DartFitting, cell: Point): Dressing {
  const isJoined = (way: Point) => IN_WALLS.includes(fittingAt(plus(cell, way)));
  if (fitting === "door") return { glyph: isJoined({ x: 0, y: 1 }) ? "╎" : "╌", isVivid: true };
  if (fitting !== "wall" && fitting !== "canopy") return {};
  const letter = letterAt(cell);
  if (letter) return { glyph: letter, colour: LABEL, isVivid: true };
  return { glyph: joinedGlyph(WALL_GLYPHS, isJoined), isVivid: fitting === "canopy" };
}

function letterAt({ x, y }: Point): string | undefined {
  const letters = Object.values(CABINS).flatMap(({ label }) => {
    if (label?.y !== y) return [];
    const { text } = label;
    return text[x - label.x + Math.floor(text.length / 2)] ?? [];
  });
  return letters[0];
}

function homeLook(
  fitting: DartFitting,
  { x, y }: Point,
  { cloth, keepsake, charm }: Home,
): Dressing {
  if (fitting === "rug" || fitting === "bunk") {
    const glyph = cloth.weave.charAt((x + y) % cloth.weave.length);
    const colour = mix(cloth.thread, cloth.ground, fitting === "rug" ? 0.6 : 0);
    return { glyph, colour, ground: cloth.ground };
  }
  if (fitting === "charm") return { glyph: charm.glyph, colour: charm.colour, isVivid: true };
  if (fitting !== "keepsake") return {};
  const { glyph, colour } = keepsake;
  return { glyph, colour, ground: scale(colour, 0.3), glow: { colour, radius: 2 } };
}

function artifactLook(artifact: Artifact | undefined): Dressing {
  if (!artifact) return {};
  const colour = artifact.isIdentified ? PEOPLES[artifact.people].colour : itemColour(artifact);
  return { glyph: itemGlyph(artifact), colour, glow: { colour, radius: 1 } };
}

/** Stores are lashed where no bin has been fitted yet. */
function binLook(bin: Bin | undefined, { x, y }: Point): Dressing {
  if (!bin) return chosen(STORES, speckle(x >> 1, y));
  const across = x - bin.x;
  if (across < 0 || across >= BIN_WIDTH)
    return { glyph: "│", colour: BIN.side, ground: BIN.ground };
  const load = bin.loads[Math.floor((across / BIN_WIDTH) * bin.loads.length)];
  if (!load) return { glyph: "▁", colour: BIN.empty, ground: BIN.ground };
  const isPeak = across === Math.floor(BIN_WIDTH / 2);
  const level = Math.round((tonsIn(bin) / BIN_TONS) * HEAPS.length) - (isPeak ? 1 : 2);
  const colour = scale(ORES[load.ore].colour, isPeak ? 1 : 0.9 - 0.07 * across);
  return {
    glyph: HEAPS.charAt(clamp(level, 0, HEAPS.length - 1)),
    colour,
    ground: BIN.ground,
    isVivid: true,
  };
}
