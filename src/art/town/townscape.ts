import type { QuarterKind } from "../../content/town/quarters.ts";
import { MASONRY, type Masonry } from "../../content/town/streets/peoples.ts";
import { STREETS, type StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { Dice } from "../../core/dice.ts";
import { clamp } from "../../core/numbers.ts";
import { crossingsAt } from "../../core/polygons.ts";
import { type CityTile, legendOf } from "../../world/town/streets.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";

const TINTS = [0xc05030, 0xc0a030, 0x60a040, 0x30a0a0, 0x4060c0, 0xa050b0];
const TINT_SHARE = { least: 0.06, most: 0.12 };
const FROST = 0xa8d4fc;
const STRAW = 0x907038;
const ICE = { colour: 0x88c0f0, glyph: "╱" };
const MUD = { colour: 0x5c4430, glyph: "╳" };
const GREENERY: readonly StreetKind[] = ["lawn", "flowers", "tree", "shrub"];
const TINTED: readonly StreetKind[] = ["wild", "rough", "shore", "lawn", "boulder"];

/** A city as it looks today: its tiles, weathered and tinted, and what else its painters share. */
export class Townscape {
  readonly masonry: Masonry;
  readonly tiles: Record<StreetKind, CityTile>;
  /** Whether its ponds are ice or mud, with no shine and no shallows. */
  readonly hasSolidPonds: boolean;
  private readonly tint: { colour: Colour; share: number };
  /** Each cell's kind and quarter, worked out when first asked for. */
  private kinds?: StreetKind[];
  private quarters?: (QuarterKind | undefined)[];

  constructor(
    readonly town: Town,
    readonly weather: Weather,
  ) {
    this.masonry = MASONRY[town.people];
    const dice = this.dice("tint");
    this.tint = {
      colour: mix(dice.pick(TINTS), dice.pick(TINTS), 0.3),
      share: dice.between(TINT_SHARE.least, TINT_SHARE.most),
    };
    const today = Object.values(legendOf(town)).map((tile) => [tile.kind, this.weathered(tile)]);
    this.tiles = Object.fromEntries(today);
    this.hasSolidPonds = this.tiles.pond.glyph !== STREETS.pond.glyph;
  }

  dice(aspect: string): Dice {
    const { seed, system, place } = this.town;
    return Dice.at(seed, `look/${system}/${place}/town/${aspect}`);
  }

  /** Off the map, the edge runs on. */
  kindAt(x: number, y: number): StreetKind {
    const { width, height } = this.town.map;
    this.kinds ??= streetKinds(this.town);
    return this.kinds[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)] ?? "wall";
  }

  quarterAt(x: number, y: number): QuarterKind | undefined {
    this.quarters ??= quarterKinds(this.town);
    return this.quarters[y * this.town.map.width + x];
  }

  tinted(colour: Colour): Colour {
    return mix(colour, this.tint.colour, this.tint.share);
  }

  /** A colour under today's frost, which at its thickest hides `share` of it. */
  frosted(colour: Colour, share: number): Colour {
    const { frost } = this.weather;
    return frost === 0 ? colour : mix(colour, FROST, share * (0.3 + 0.7 * frost));
  }

  private weathered(tile: CityTile): CityTile {
    const { drought, isFrozen, isDry } = this.weather;
    if (tile.kind === "pond" && isDry) return { ...tile, ...MUD };
    if (tile.kind === "pond" && isFrozen) return { ...tile, ...ICE };
    let { colour } = tile;
    if (GREENERY.includes(tile.kind)) colour = mix(colour, STRAW, drought * 0.8);
    if (TINTED.includes(tile.kind)) colour = this.tinted(colour);
    const takesFrost = GREENERY.includes(tile.kind) || TINTED.includes(tile.kind);
    // An ice world's plants and snow are drawn frosty already.
    if (takesFrost && this.town.terrain !== "ice") colour = this.frosted(colour, 0.45);
    return { ...tile, colour };
  }
}

function streetKinds(town: Town): StreetKind[] {
  const legend = legendOf(town);
  return town.map.rows
    .join("")
    .split("")
    .map((code) => legend[code]?.kind ?? "wall");
}

function quarterKinds({ map, quarters }: Town): (QuarterKind | undefined)[] {
  const kinds = new Array<QuarterKind | undefined>(map.width * map.height).fill(undefined);
  for (const { kind, outline } of quarters) {
    for (let y = 0; y < map.height; y++) {
      const ends = crossingsAt(outline, y).map((x) => y * map.width + Math.floor(x) + 1);
      for (let pair = 0; pair < ends.length; pair += 2)
        kinds.fill(kind, ends[pair], ends[pair + 1]);
    }
  }
  return kinds;
}
