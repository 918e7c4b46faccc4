import { LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import { STREETS } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { type Point, plus, type Size } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Surface } from "../../core/surface.ts";
import { isNameIn } from "../../core/tables.ts";
import { textWidth } from "../../core/text.ts";
import { times } from "../../core/vectors.ts";
import type { Fixture } from "../../game/town/fixtures.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";
import { THEME } from "../theme.ts";
import { fixtureSign } from "./fixtures.ts";
import { Miniature } from "./miniature.ts";
import { Townscape } from "./townscape.ts";

/** From this width up, a landmark is given its sign and not just its letter. */
const WIDE = 80;
const YOU = { glyph: "@", colour: 0x000000, background: 0xffffff };
/** Where a label may go, from where it belongs: nearest first. */
const NUDGES = [0, 1, -1, 2, -2]
  .flatMap((y) => [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y * 2.5) - Math.hypot(b.x, b.y * 2.5));

const miniatures = new WeakMap<Town, Gradual<Miniature>>();

/** The whole city fitted to the view, with its quarters, its landmarks and your ship marked. */
export function paintOverview(
  view: Surface,
  town: Town,
  weather: Weather,
  you?: Point,
  fixtures: readonly Fixture[] = [],
): void {
  const miniature = finished(prepareOverview(view, town, weather));
  miniature.pixels.drawOn(view, 0, 0);

  const lettering = new Lettering(view);
  if (you) lettering.write(miniature.locate(you), [YOU.glyph], YOU.colour, YOU.background);
  const { airlock } = STREETS;
  lettering.write(miniature.locate(town.airlock), [airlock.glyph], THEME.panel, airlock.colour);
  for (const fixture of fixtures) {
    const { glyph, colour } = fixtureSign(fixture);
    lettering.write(miniature.locate(fixture), [glyph], THEME.panel, colour);
  }
  for (const { kind, x, y, width, height } of town.buildings) {
    if (!isNameIn(LANDMARKS, kind)) continue;
    const { sign, mark, colour } = LANDMARKS[kind];
    const spot = miniature.locate({ x: x + (width - 1) / 2, y: y + (height - 1) / 2 });
    const isSigned = view.width >= WIDE && lettering.write(spot, [sign], THEME.panel, colour, 1);
    if (!isSigned) lettering.write(spot, [mark], THEME.panel, colour);
  }
  for (const { name, kind, outline } of town.quarters) {
    const spot = miniature.locate(times(outline.reduce(plus), 1 / outline.length));
    const colour = mix(QUARTERS[kind].colour, 0xffffff, 0.45);
    const shapes = view.width >= WIDE ? [[name], folded(name)] : [folded(name)];
    shapes.some((lines) => lettering.write(spot, lines, colour, undefined, 1));
  }
}

export function prepareOverview(view: Size, town: Town, weather: Weather): Steps<Miniature> {
  const kept = miniatures.get(town) ?? new Gradual<Miniature>(1);
  miniatures.set(town, kept);
  const key = JSON.stringify([view.width, view.height, weather]);
  return kept.prepare(key, () => Miniature.making(new Townscape(town, weather), view));
}

/** A name in two lines, as even as its spaces allow; a short one stays in one. */
function folded(name: string): string[] {
  const words = name.split(" ");
  if (textWidth(name) <= 10) return [name];
  const folds = words.map((_, at) =>
    [words.slice(0, at).join(" "), words.slice(at).join(" ")].filter(Boolean),
  );
  const widthOf = (lines: string[]) => Math.max(...lines.map(textWidth));
  return folds.reduce((best, fold) => (widthOf(fold) < widthOf(best) ? fold : best));
}

/** Writes labels on top of what they name, never over each other. */
class Lettering {
  private readonly taken: Uint8Array;

  constructor(private readonly view: Surface) {
    this.taken = new Uint8Array(view.width * view.height);
  }

  /** Centred near a spot, `gap` columns clear of others. With no background, it shades the map. Returns whether there was room. */
  write(
    spot: Point,
    lines: readonly string[],
    colour: Colour,
    background?: Colour,
    gap = 0,
  ): boolean {
    const runsAt = (nudge: Point) =>
      lines.map((text, down) => ({
        x: spot.x + nudge.x - (textWidth(text) >> 1),
        y: spot.y + nudge.y + down,
        text,
      }));
    const nudge = NUDGES.find((each) =>
      runsAt(each).every((run) => this.isFree(run, textWidth(run.text), gap)),
    );
    if (!nudge) return false;
    const { view, taken } = this;
    for (const { x, y, text } of runsAt(nudge)) {
      const width = textWidth(text);
      for (let along = x; along < x + width; along++) {
        view.put(along, y, " ", colour, background ?? scale(view.backgroundAt(along, y), 0.3));
      }
      view.write(x, y, text, colour);
      taken.fill(1, y * view.width + x, y * view.width + x + width);
    }
    return true;
  }

  private isFree({ x, y }: Point, width: number, gap: number): boolean {
    const { view, taken } = this;
    if (x < 0 || y < 0 || x + width > view.width || y >= view.height) return false;
    const row = taken.subarray(y * view.width, (y + 1) * view.width);
    return !row.subarray(Math.max(0, x - gap), x + width + gap).includes(1);
  }
}
