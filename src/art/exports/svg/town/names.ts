/** Landmarks' badges, and the names of quarters lettered across them, all clear of each other. */
import { LANDMARKS, type LandmarkKind } from "../../../../content/town/buildings.ts";
import { QUARTERS } from "../../../../content/town/quarters.ts";
import { type Colour, mix } from "../../../../core/colour.ts";
import {
  type Box,
  cellsOf,
  contains,
  inset,
  overlap,
  type Point,
  plus,
} from "../../../../core/geometry.ts";
import { encloses } from "../../../../core/polygons.ts";
import { lengthOf, times } from "../../../../core/vectors.ts";
import { landmarksOf } from "../../../../world/town/landmarks.ts";
import type { Quarter } from "../../../../world/town/types.ts";
import { THEME } from "../../../theme.ts";
import { centredBox, cornersOf, middleOf } from "../../boxes.ts";
import { boxOf, type Lettering, label, widthOf } from "../lettering.ts";
import { group, path } from "../markup.ts";
import { filled, stroked } from "../paints.ts";
import { disc } from "../shapes.ts";
import { INK, type Survey } from "./survey.ts";

const BADGE_RADIUS = 13;
const SIZES = [20, 17, 14];
const LEADING = 1.25;
const CLEARANCE = 5;
/** Where a name may go, from where it belongs: nearest first. */
const NUDGES = cellsOf({ x: -13, y: -13, width: 27, height: 27 })
  .map((step) => times(step, 10))
  .sort((a, b) => lengthOf(a) - lengthOf(b));

/** A city has several taverns, so landmarks go by their place in `landmarksOf`, not by letter. */
export function badge(kind: LandmarkKind, index: number, at: Point, radius: number): string {
  const { colour } = LANDMARKS[kind];
  return (
    path(disc(at, radius), { ...stroked(colour, radius / 6), ...filled(THEME.panel) }) +
    label(String(index + 1), at, { size: radius * 1.15, colour, isBold: true })
  );
}

/** A name in one line, then folded in two at each space, the most even first. */
function foldsOf(name: string): string[][] {
  const words = name.split(" ");
  const folds = words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")]);
  const longest = (lines: string[]) => Math.max(...lines.map(({ length }) => length));
  return [[name], ...folds.sort((a, b) => longest(a) - longest(b)).slice(0, 1)];
}

class Signwriter {
  constructor(
    private readonly page: Box,
    private readonly taken: Box[],
  ) {}

  /** Letters a name as large as fits where `suits` allows, near `home`. Nothing, if it can't. */
  write(name: string, home: Point, styles: Lettering[], suits: (box: Box) => boolean): string {
    for (const style of styles) {
      for (const nudge of NUDGES) {
        for (const lines of foldsOf(name)) {
          const width = Math.max(...lines.map((words) => widthOf(words, style)));
          const box = centredBox(plus(home, nudge), width, lines.length * style.size * LEADING);
          if (this.isFree(box) && suits(box)) return this.set(lines, box, style);
        }
      }
    }
    return "";
  }

  private isFree(box: Box): boolean {
    const room = inset(box, -CLEARANCE);
    const isOnPage = cornersOf(room).every((corner) => contains(this.page, corner));
    return isOnPage && !this.taken.some((other) => overlap(other, room));
  }

  private set(lines: readonly string[], box: Box, style: Lettering): string {
    const set = lines.map((words, row) => {
      const at = { x: middleOf(box).x, y: box.y + (row + 0.5) * style.size * LEADING };
      this.taken.push(boxOf(words, at, style));
      return label(words, at, style);
    });
    return set.join("");
  }
}

function styleOf(size: number, colour: Colour): Lettering {
  return { size, colour, isBold: true, spacing: size / 10, halo: INK };
}

/** Within its own ward if it can be, and otherwise at least centred in it. */
function quarterName(writer: Signwriter, { name, kind }: Quarter, ward: Point[]): string {
  const home = times(ward.reduce(plus), 1 / ward.length);
  const styles = SIZES.map((size) => styleOf(size, mix(QUARTERS[kind].colour, 0xffffff, 0.6)));
  const write = (suits: (box: Box) => boolean) =>
    writer.write(name.toUpperCase(), home, styles, suits);
  return (
    write((box) => cornersOf(box).every((corner) => encloses(ward, corner))) ||
    write((box) => encloses(ward, middleOf(box)))
  );
}

/** `reserved` are the parts of the page that no name may cover. */
export function namesOn(survey: Survey, reserved: readonly Box[]): string {
  const { grid, scape } = survey;
  const { town, tiles } = scape;
  const landmarks = landmarksOf(town).map((each) => ({ ...each, at: middleOf(grid.box(each)) }));
  const badges = landmarks.map(({ at }) => centredBox(at, BADGE_RADIUS * 2.4, BADGE_RADIUS * 2.4));
  const sights = [
    ...survey.clumps("field"),
    ...survey.clumps("monument"),
    ...survey.clumps("tower"),
  ];
  const writer = new Signwriter(grid.page, [...reserved, ...badges, ...sights]);
  const wards = town.quarters.map((quarter) => ({
    quarter,
    ward: quarter.outline.map((corner) => grid.middle(corner)),
  }));
  const isOutside = (box: Box) =>
    !wards.some(({ ward }) => cornersOf(box).some((corner) => encloses(ward, corner)));
  const fieldStyle = [styleOf(13, tiles.beacon.colour)];
  return group(
    { id: "names" },
    ...landmarks.map(({ kind, at }, index) => badge(kind, index, at, BADGE_RADIUS)),
    ...wards.map(({ quarter, ward }) => quarterName(writer, quarter, ward)),
    writer.write(tiles.field.name.toUpperCase(), grid.middle(town.landing), fieldStyle, isOutside),
  );
}
