import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { TERRAINS } from "../../../content/terrains.ts";
import { inset } from "../../../core/geometry.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import type { Market } from "../../../game/trade/market.ts";
import type { Surroundings } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Binding } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import { hintLine } from "../../widgets/chrome.ts";
import type { Frame } from "../../widgets/frame.ts";
import { writeNextErrand } from "../../widgets/next-errand.ts";
import type { PriceList } from "../../widgets/price-list.ts";
import { writeFuel, writeHold, writePurse } from "../../widgets/stores.ts";
import { dayName } from "../../words/days.ts";
import { writeSurvey } from "../maps/survey.ts";

const COUNTER_WIDTH = 42;
const ERRAND_ROWS = 3;
/** In a view this wide, the counter stands clear of the edges. */
const ROOMY_VIEW = 80;

export function drawPrices(view: Surface, prices: PriceList): void {
  prices.draw(drawCard(view, prices.height));
}

/** Some paragraphs, and the key that acts on them. */
interface Notice extends Binding {
  text: readonly Line[];
  action: string;
}

/** One under another, but for those with nothing to say. A click on one is its key. */
export function drawNotices(view: Surface, notices: readonly Notice[]): void {
  let top = 0;
  for (const notice of notices.filter(({ text }) => text.length > 0)) {
    const prose = notice.text.flatMap((line) => wrapLine(line, COUNTER_WIDTH - 2));
    const lines = [...prose, hintLine(notice)];
    const below = view.part({ x: 0, y: top, width: view.width, height: view.height - top });
    const card = drawCard(below, lines.length);
    for (const [y, line] of lines.entries()) card.writeLine(0, y, line);
    offerPointer(card, { action: notice.action });
    top += lines.length + (view.width >= ROOMY_VIEW ? 3 : 1);
  }
}

/** A sheet over the left of the view. Returns the space inside it. */
function drawCard(view: Surface, rows: number): Surface {
  const margin = view.width >= ROOMY_VIEW ? 1 : 0;
  const height = Math.min(rows + 2, view.height - 2 * margin);
  const box = { x: 2 * margin, y: margin, width: COUNTER_WIDTH, height };
  view.part(box).fill(THEME.sheet);
  view.write(box.x, box.y, "▔".repeat(box.width), THEME.key);
  return view.part(inset(box, 1));
}

export function writeDockSide(
  { side, isCramped }: Frame,
  voyage: Voyage,
  { system, place }: Surroundings,
  market: Market | undefined,
): void {
  const { ship, day } = voyage;
  const people = place.people && PEOPLES[place.people];
  const kind = place.world ? TERRAINS[place.world.terrain].name : place.type;
  side.line([span((place.city ?? place.name).toUpperCase(), THEME.bright)]);
  side.line(
    people
      ? [span(people.name, people.colour), span(` ${kind}`, THEME.label)]
      : [span(capitalised(kind), THEME.label)],
  );
  if (!isCramped) side.pair(`${system.name} system`, "");
  side.line(dayName(day));
  writeNextErrand(side, voyage, isCramped ? 1 : ERRAND_ROWS);

  side.gap();
  if (!isCramped) side.heading("Ship");
  writePurse(side, voyage);
  writeHold(side, ship, !isCramped);
  writeFuel(side, ship, !isCramped);
  side.pair(market ? "Fuel here" : "No fuel or buyers here", market ? `${market.fuel} a jump` : "");

  side.gap();
  writeSurvey(side, system, place, day);
}
