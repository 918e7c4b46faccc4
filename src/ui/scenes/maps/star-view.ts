import { Atlas } from "../../../art/maps/atlas.ts";
import { middleOf } from "../../../art/maps/ink.ts";
import { paintInset } from "../../../art/maps/inset.ts";
import { CHART_KEY } from "../../../art/maps/marks.ts";
import { paintStarChart, type StarChart } from "../../../art/maps/star-chart.ts";
import { THEME } from "../../../art/theme.ts";
import {
  type Box,
  contains,
  distanceBetween,
  inset,
  type Point,
  type Size,
} from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Galaxy } from "../../../world/space/types.ts";
import { offerPointer } from "../../pointer.ts";
import { drawPrompt, type Prompt } from "../../widgets/buttons.ts";
import { legendOf } from "./annotations.ts";
import type { Passage } from "./passage.ts";
import { belowReminder } from "./reminder.ts";
import type { Selection } from "./selection.ts";

/** The columns that a usual lane takes, unless the whole galaxy fits with more. */
const LANE_COLUMNS = { narrow: 11, wide: 12 };
const WIDE = 80;
/** The view scrolls to keep the choice this share of its size from any edge. */
const LEAD = 0.28;
const INSET = { share: 0.27, mostColumns: 32 };

/** The picture of the star map: a window that follows the choice, the inset, and the key. */
export class StarView {
  /** The middle of the window, in shares of the whole galaxy's width and height. */
  private focus: Point | undefined;

  constructor(
    private readonly galaxy: Galaxy,
    private readonly selection: Selection<Passage>,
  ) {}

  draw(main: Surface, chart: StarChart, prompt: Prompt | undefined, step: Line | undefined): void {
    const { selection } = this;
    const legend = legendOf(selection.options.flatMap(({ marks }) => marks));
    const key = wrapLine([...CHART_KEY, ...legend], main.width - 2);
    const size = { width: main.width, height: main.height - key.length };
    for (const [row, line] of key.entries()) main.writeLine(1, size.height + row, line);
    main.part({ x: 0, y: 0, width: size.width, height: 1 }).fill(THEME.space);
    const belowPrompt = main.part({ x: 0, y: 1, width: size.width, height: size.height - 1 });
    this.paint(belowReminder(belowPrompt, step), chart);
    drawPrompt(main.part({ x: 1, y: 0, width: size.width - 2, height: 1 }), prompt);
  }

  private paint(view: Surface, chart: StarChart): void {
    const { selection } = this;
    const size = { width: view.width, height: view.height };
    const least = size.width < WIDE ? LANE_COLUMNS.narrow : LANE_COLUMNS.wide;
    const fitting = Atlas.within(this.galaxy, size);
    const large = fitting.laneColumns >= least ? fitting : new Atlas(this.galaxy, least);
    const camera = this.follow(large, size, large.cellOf(selection.followed.to));
    const room = {
      width: Math.min(size.width * INSET.share, INSET.mostColumns),
      height: size.height * INSET.share,
    };
    const small = Atlas.within(this.galaxy, room);
    const watched = [chart.chosen, chart.here, ...chart.route].map((site) => {
      const { x, y } = large.cellOf(site);
      return { x: x - camera.x, y: y - camera.y };
    });
    const covered = freeCorner(size, { width: small.width + 2, height: small.height }, watched);

    const isWhole = large === fitting;
    const hotspots = paintStarChart(view, large, chart, {
      camera,
      covered: isWhole ? undefined : covered,
    });
    offerPointer(
      view,
      selection.target((at) => selection.options.find(({ to }) => to === hotspots.at(at))),
    );
    if (isWhole) return;
    paintInset(view.part(covered), { small, large, shown: { ...camera, ...size } }, chart);
    offerPointer(view.part(covered), {
      ...selection.target(() => undefined),
      click: (at) => selection.choose(nearestOn(small, selection.options, at)),
    });
  }

  /** Scrolls no further than the choice needs, and returns the cell at the window's top left. */
  private follow(atlas: Atlas, view: Size, chosen: Point): Point {
    const { focus } = this;
    const x = along(view.width, atlas.width, chosen.x, focus?.x);
    const y = along(view.height, atlas.height, chosen.y, focus?.y);
    this.focus = { x: (x + view.width / 2) / atlas.width, y: (y + view.height / 2) / atlas.height };
    return { x, y };
  }
}

/** The inset has a column's margin at its left. */
function nearestOn(small: Atlas, passages: readonly Passage[], at: Point): Passage | undefined {
  const gapTo = ({ to }: Passage) =>
    distanceBetween(small.pointOf(to), middleOf({ x: at.x - 1, y: at.y }));
  return passages.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
}

function along(view: number, whole: number, chosen: number, focus = chosen / whole): number {
  if (whole <= view) return Math.floor((whole - view) / 2);
  const lead = view * LEAD;
  const following = clamp(focus * whole - view / 2, chosen + lead - view, chosen - lead);
  return Math.round(clamp(following, 0, whole - view));
}

/** The first corner that hides none of some cells, or at least not the first of them. */
function freeCorner(view: Size, { width, height }: Size, cells: readonly Point[]): Box {
  const [right, bottom] = [view.width - width, view.height - height];
  const usual = { x: right, y: bottom, width, height };
  const corners = [usual, { ...usual, x: 0 }, { ...usual, y: 0 }, { ...usual, x: 0, y: 0 }];
  const clearOf = (some: readonly Point[]) =>
    corners.find((corner) => !some.some((cell) => contains(inset(corner, -2, -1), cell)));
  return clearOf(cells) ?? clearOf(cells.slice(0, 1)) ?? usual;
}
