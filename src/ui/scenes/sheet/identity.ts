/** The character sheet's side panel: who you are. */

import { THEME } from "../../../art/theme.ts";
import { drawHomeland } from "../../../art/title/homeland.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { sumOf } from "../../../core/numbers.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { grouped } from "../../../core/words.ts";
import { fullHealth } from "../../../game/crawl/state.ts";
import { currentLore, type Voyage } from "../../../game/voyage/voyage.ts";
import { isRuin } from "../../../world/ruin/ruin.ts";
import { birthSignOf } from "../../../world/sky/birth.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { dayNumber } from "../../words/days.ts";
import { money } from "../../words/money.ts";
import { GAP, pair, paragraph, type Row, section } from "./section.ts";

/** The picture's rows for each of its columns, and the fewest rows that are worth showing. */
const PICTURE = { shape: 0.36, leastRows: 5 };

/** The picture gives way to the words, and so does what is said of your people. */
export function drawIdentity(panel: Surface, voyage: Voyage): void {
  const { people } = voyage.captain;
  const width = panel.width - 2 * MARGIN;
  const rows = [GAP, ...identityRows(voyage, width)];
  const room = Math.min(Math.floor(panel.width * PICTURE.shape), panel.height - rows.length);
  const top = room >= PICTURE.leastRows ? room : 0;
  const about = [GAP, ...paragraph([span(PEOPLES[people].about, THEME.label)], width)];
  if (top + rows.length + about.length < panel.height) rows.push(...about);

  panel.fill(THEME.panel);
  if (top > 0) drawHomeland(panel.part({ x: 0, y: 0, width: panel.width, height: top }), people);
  const column = new Column(panel.part({ x: MARGIN, y: top, width, height: panel.height - top }));
  for (const write of rows) write(column);
}

export function identityRows(voyage: Voyage, width: number): Row[] {
  const { captain, crawl, boardings } = voyage;
  const people = PEOPLES[captain.people];
  const whole = fullHealth(birthSignOf(voyage.seed, captain));
  const bright = (text: string) => paragraph([span(text, THEME.bright)], width);
  return [
    ...bright(captain.name),
    pair([span(`${people.name} salvager`, people.colour)]),
    GAP,
    ...section("Ship", bright(captain.ship)),
    ...section("Universe", bright(voyage.seed)),
    pair("Day", dayNumber(voyage.day)),
    pair("Credits", money(voyage.credits)),
    ...(voyage.debt > 0 ? [pair("Debt", [span(grouped(voyage.debt), THEME.danger)])] : []),
    pair("Health", `${crawl?.player.health ?? whole} of ${whole}`),
    pair("Wrecks", grouped(boardings.length + (crawl && !isRuin(crawl.wreck) ? 1 : 0))),
    pair("Kills", grouped(sumOf(Object.values(currentLore(voyage)), ({ kills }) => kills))),
  ];
}
