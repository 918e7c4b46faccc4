/** What a city puts out for a festival and a fast alike, and the hands that put it there. */
import type { Dressing } from "../../content/town/streets/dressings.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { boundsOf, cellsOf, type Point } from "../../core/geometry.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { marketOf } from "../../world/fair/market.ts";
import { chosen, speckle } from "../noise.ts";
import { STYLES } from "./buildings.ts";
import { INK, type Model, SHINES } from "./model.ts";
import type { Townscape } from "./townscape.ts";

const PAVED = new Set<StreetKind>(["avenue", "kerb", "street", "alley", "square", "path"]);
const LANTERN_GLOW = { radius: 3.5, strength: 0.55 };
const BANNER_PITCH = 5;

export class Finery {
  readonly market: Point;
  readonly cells: Point[];

  constructor(
    readonly model: Model,
    readonly scape: Townscape,
    readonly dressing: Dressing,
  ) {
    this.market = marketOf(scape.town);
    this.cells = cellsOf(boundsOf(scape.town.map));
  }

  isPaved({ x, y }: Point): boolean {
    return PAVED.has(this.scape.kindAt(x, y));
  }

  /** In columns. */
  fromMarket({ x, y }: Point): number {
    return Math.hypot(x - this.market.x, (y - this.market.y) * 2);
  }

  /** The dressing's colours in turn. */
  light(nth: number): Colour {
    const { lights } = this.dressing;
    return lights[wrapIndex(nth, lights.length)] ?? 0;
  }

  hangLantern({ x, y }: Point, colour: Colour, glow = LANTERN_GLOW): void {
    this.model.mark(x, y, this.dressing.lantern, mix(colour, 0xffffff, 0.25), INK.bright);
    this.model.glows.push({ x, y, colour, ...glow });
  }

  /** So many cells evenly round the great monument, `radius` columns out. */
  ring(radius: number, count: number): Point[] {
    return Array.from({ length: count }, (_, nth) => {
      const angle = (2 * Math.PI * nth) / count;
      const x = this.market.x + Math.round(radius * Math.cos(angle));
      return { x, y: this.market.y + Math.round((radius * Math.sin(angle)) / 2) };
    });
  }

  /** Scatters litter over the paving. */
  strew(): void {
    const { glyphs, colours, share } = this.dressing.litter;
    const dice = this.scape.dice("litter");
    for (const cell of this.cells) {
      const isOpen = this.isPaved(cell) && this.scape.kindAt(cell.x, cell.y) !== "kerb";
      if (!isOpen || !dice.chance(share)) continue;
      const ink = scale(dice.pick(colours), dice.between(0.6, 1));
      this.model.mark(cell.x, cell.y, dice.pick([...glyphs]), ink, INK.bright);
    }
  }

  /** They hang from the eaves, each house's in its own colour, and clear of its door and sign. */
  hangBanners(): void {
    const { banners } = this.dressing;
    if (!banners) return;
    for (const { x, y, width, height, kind } of this.scape.town.buildings) {
      const colour = chosen(banners, speckle(x, y));
      const length = height > 5 ? 4 : 2;
      for (let along = 1; along < width - 1; along += BANNER_PITCH) {
        for (let down = 0; down < length; down++) {
          const fold = scale(colour, 0.9 - 0.1 * down);
          this.model.pixel(x + along, y * 2 + down, fold, SHINES, STYLES[kind].rise);
        }
      }
    }
  }

  /** Gives every window one colour. */
  glaze(colour: Colour): void {
    const { model, scape } = this;
    const window = scape.masonry.window.codePointAt(0);
    for (const { x, y, width, height } of scape.town.buildings) {
      const first = (y + height - 1) * model.width + x;
      for (let cell = first; cell < first + width; cell++) {
        if (model.glyphs[cell] === window) model.inks[cell] = colour;
      }
    }
  }
}
