import type { People } from "../../content/peoples.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Galaxy, Site } from "../../world/space/types.ts";
import { cellOf, middleOf } from "./ink.ts";

/** The space left round the outermost systems, in lanes. */
const RIM = 0.8;

/** Whose a point of space is. Distances are in lanes of the usual length. */
export interface Claim {
  people: People;
  toSystem: number;
  toBorder: number;
}

/** A galaxy laid out on a sheet of cells. */
export class Atlas implements Size {
  readonly width: number;
  readonly height: number;
  private readonly corner: Point;
  private readonly unitsPerLightYear: number;
  private readonly holdings: (Point & { people: People })[];

  /** A lane of the usual length takes `laneColumns`. */
  constructor(
    readonly galaxy: Galaxy,
    readonly laneColumns: number,
  ) {
    const { corner, lane, across, down } = sheetOf(galaxy);
    this.corner = corner;
    this.unitsPerLightYear = laneColumns / lane;
    this.width = Math.round(across * laneColumns);
    this.height = Math.round((down * laneColumns) / 2);
    this.holdings = galaxy.systems.map((site) => ({ ...this.exactly(site), people: site.people }));
  }

  /** The largest that fits in some room. */
  static within(galaxy: Galaxy, room: Size): Atlas {
    const { across, down } = sheetOf(galaxy);
    return new Atlas(galaxy, Math.min(room.width / across, (room.height * 2) / down));
  }

  cellOf(site: Site): Point {
    return cellOf(this.exactly(site));
  }

  /** The middle of a system's cell, in units. */
  pointOf(site: Site): Point {
    return middleOf(this.cellOf(site));
  }

  /** Space belongs to whoever holds the nearest system. */
  claimAt({ x, y }: Point): Claim {
    let people: People = "drift";
    let nearest = Infinity;
    let nearestRival = Infinity;
    for (const holding of this.holdings) {
      const across = holding.x - x;
      const down = holding.y - y;
      const squared = across * across + down * down;
      if (squared >= nearestRival) continue;
      const isRival = holding.people !== people;
      if (isRival) nearestRival = Math.min(nearestRival, Math.max(nearest, squared));
      if (squared >= nearest) continue;
      nearest = squared;
      people = holding.people;
    }
    const toSystem = Math.sqrt(nearest) / this.laneColumns;
    const toRival = Math.sqrt(nearestRival) / this.laneColumns;
    return { people, toSystem, toBorder: (toRival - toSystem) / 2 };
  }

  private exactly({ x, y }: Point): Point {
    const { corner, unitsPerLightYear } = this;
    return { x: (x - corner.x) * unitsPerLightYear, y: (corner.y - y) * unitsPerLightYear };
  }
}

/** The sheet's top left and the usual lane in light-years, and the sheet's size in such lanes. */
function sheetOf({ systems, lanes }: Galaxy) {
  const lane = sumOf(lanes, ({ lightYears }) => lightYears) / lanes.length;
  const xs = systems.map(({ x }) => x);
  const ys = systems.map(({ y }) => y);
  const corner = { x: Math.min(...xs) - RIM * lane, y: Math.max(...ys) + RIM * lane };
  const across = (Math.max(...xs) - corner.x) / lane + RIM;
  const down = (corner.y - Math.min(...ys)) / lane + RIM;
  return { corner, lane, across, down };
}
