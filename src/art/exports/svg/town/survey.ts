import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import { type Colour, mix } from "../../../../core/colour.ts";
import { type Box, EIGHT_WAYS, extentOf, type Point } from "../../../../core/geometry.ts";
import type { CellTest } from "../../../../core/sight.ts";
import type { Townscape } from "../../../town/townscape.ts";
import { patchesOf } from "../../patches.ts";
import type { Grid } from "../grid.ts";

export const INK = 0x1c1a22;
const DAYLIGHT = 0xf4ecd8;

/** The city's own colours, by day: its streets are pale, so that roofs stand out from them. */
function paletteOf({ tiles, masonry }: Townscape) {
  const byDay = (colour: Colour, share: number) => mix(colour, DAYLIGHT, share);
  const paving = mix(masonry.paving, masonry.stone, 0.6);
  return {
    wild: byDay(tiles.wild.colour, 0.2),
    rough: byDay(tiles.rough.colour, 0.27),
    shore: byDay(tiles.shore.colour, 0.14),
    sea: byDay(tiles.sea.colour, 0.06),
    pond: byDay(tiles.pond.colour, 0.1),
    lawn: byDay(tiles.lawn.colour, 0.26),
    yard: byDay(paving, 0.36),
    court: byDay(mix(paving, tiles.lawn.colour, 0.45), 0.15),
    street: byDay(paving, 0.74),
    avenue: byDay(masonry.stone, 0.86),
    square: byDay(mix(masonry.stone, masonry.accent, 0.2), 0.62),
    wall: mix(masonry.stone, INK, 0.32),
    tower: byDay(masonry.stone, 0.1),
    field: byDay(tiles.field.colour, 0.12),
  };
}

/** A city laid on the page: what each of its layers is drawn from. */
export class Survey {
  readonly palette: ReturnType<typeof paletteOf>;

  constructor(
    readonly scape: Townscape,
    readonly grid: Grid,
  ) {
    this.palette = paletteOf(scape);
  }

  is(...kinds: StreetKind[]): CellTest {
    return (x, y) => kinds.includes(this.scape.kindAt(x, y));
  }

  /** Like `is`, but the ground runs on under small things that stand on it. */
  ground(...kinds: StreetKind[]): CellTest {
    const isGround = this.is(...kinds);
    const isThing = this.is("tree", "shrub", "growth", "boulder", "lamp", "crates", "statue");
    return (x, y) => {
      if (!isThing(x, y)) return isGround(x, y);
      return EIGHT_WAYS.filter((way) => isGround(x + way.x, y + way.y)).length >= 3;
    };
  }

  /** The box on the page round each patch of one kind of tile. */
  clumps(kind: StreetKind): Box[] {
    const isKind = ({ x, y }: Point) => this.scape.kindAt(x, y) === kind;
    const patches = patchesOf(this.grid.size, isKind, EIGHT_WAYS);
    return patches.map((patch) => this.grid.box(extentOf(patch)));
  }
}
