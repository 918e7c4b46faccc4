import { LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import { STREETS } from "../../content/town/streets/tiles.ts";
import { type Colour, mix } from "../../core/colour.ts";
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
import { Lettering } from "./lettering.ts";
import { Miniature } from "./miniature.ts";
import { Townscape } from "./townscape.ts";

/** From this width up, a landmark is given its sign and not just its letter. */
const WIDE = 80;
const SHORT_NAME = 10;
const YOU = { colour: 0x000000, background: 0xffffff };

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
  const mark = (at: Point, glyph: string, background: Colour) =>
    lettering.write(miniature.locate(at), [glyph], { colour: THEME.panel, background });
  if (you) lettering.write(miniature.locate(you), ["@"], YOU);
  mark(town.airlock, STREETS.airlock.glyph, STREETS.airlock.colour);
  for (const fixture of fixtures) {
    const { glyph, colour } = fixtureSign(fixture);
    mark(fixture, glyph, colour);
  }
  const isWide = view.width >= WIDE;
  signLandmarks(lettering, miniature, town, isWide);
  nameQuarters(lettering, miniature, town, isWide);
}

export function prepareOverview(view: Size, town: Town, weather: Weather): Steps<Miniature> {
  const kept = miniatures.get(town) ?? new Gradual<Miniature>(1);
  miniatures.set(town, kept);
  const key = JSON.stringify([view.width, view.height, weather]);
  return kept.prepare(key, () => Miniature.making(new Townscape(town, weather), view));
}

function signLandmarks(lettering: Lettering, miniature: Miniature, town: Town, isWide: boolean) {
  for (const { kind, x, y, width, height } of town.buildings) {
    if (!isNameIn(LANDMARKS, kind)) continue;
    const { sign, mark, colour } = LANDMARKS[kind];
    const spot = miniature.locate({ x: x + (width - 1) / 2, y: y + (height - 1) / 2 });
    const style = { colour: THEME.panel, background: colour };
    const isSigned = isWide && lettering.write(spot, [sign], { ...style, gap: 1 });
    if (!isSigned) lettering.write(spot, [mark], style);
  }
}

function nameQuarters(lettering: Lettering, miniature: Miniature, town: Town, isWide: boolean) {
  for (const { name, kind, outline } of town.quarters) {
    const spot = miniature.locate(times(outline.reduce(plus), 1 / outline.length));
    const style = { colour: mix(QUARTERS[kind].colour, 0xffffff, 0.45), gap: 1 };
    const isNamed = isWide && lettering.write(spot, [name], style);
    if (!isNamed) lettering.write(spot, folded(name), style);
  }
}

/** A name in two lines, as even as its spaces allow; a short one stays in one. */
function folded(name: string): string[] {
  const words = name.split(" ");
  if (textWidth(name) <= SHORT_NAME) return [name];
  const folds = words.map((_, at) =>
    [words.slice(0, at).join(" "), words.slice(at).join(" ")].filter(Boolean),
  );
  const widthOf = (lines: string[]) => Math.max(...lines.map(textWidth));
  return folds.reduce((best, fold) => (widthOf(fold) < widthOf(best) ? fold : best));
}
