import { THEME } from "../../../art/theme.ts";
import { drawHomeland } from "../../../art/title/homeland.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { sumOf } from "../../../core/numbers.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import { MAX_HEALTH } from "../../../game/crawl/state.ts";
import { currentGear, currentLore, type Voyage } from "../../../game/voyage/voyage.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import { dayNumber, whereabouts } from "../../words/characters.ts";
import { gearSection, lockersSection } from "./belongings.ts";
import { loreSection, wrecksSection } from "./career.ts";
import type { Row } from "./section.ts";

/** The side panel takes this share of the width, within limits, and its picture this many rows a column. */
const SIDE = { share: 0.3, least: 28, most: 56, pictureShare: 0.36 };
/** The rows that the side panel's text needs when no name wraps. */
const IDENTITY_ROWS = 17;
/** From this width the lists stand in two columns. */
const TWO_COLUMNS = 76;
const WIDEST_LISTS = 140;
const COLUMN_GAP = 3;
const SCROLL_BAR = 2;

export function drawCharacterSheet(screen: Surface, voyage: Voyage, scroll: Scroll): void {
  const { height } = screen;
  const side = Math.min(SIDE.most, Math.max(SIDE.least, Math.round(screen.width * SIDE.share)));
  screen.fill(THEME.sheet);
  drawIdentity(screen.part({ x: 0, y: 0, width: side, height }), voyage);
  const width = Math.min(WIDEST_LISTS, screen.width - side - MARGIN - 1);
  drawLists(screen.part({ x: side + MARGIN, y: 1, width, height: height - 1 }), voyage, scroll);
}

function drawIdentity(panel: Surface, voyage: Voyage): void {
  const { captain, crawl, boardings } = voyage;
  const people = PEOPLES[captain.people];
  const rows = Math.min(Math.floor(panel.width * SIDE.pictureShare), panel.height - IDENTITY_ROWS);
  panel.fill(THEME.panel);
  drawHomeland(panel.part({ x: 0, y: 0, width: panel.width, height: rows }), captain.people);

  const width = panel.width - 2 * MARGIN;
  const column = new Column(panel.part({ x: MARGIN, y: rows, width, height: panel.height - rows }));
  if (column.rowsLeft > IDENTITY_ROWS) column.gap();
  column.paragraph([span(captain.name, THEME.bright)]);
  column.line([span(`${people.name} salvager`, people.colour)]);
  if (crawl)
    column.paragraph([span(capitalised(whereabouts(captain, crawl.wreck.name)), THEME.label)]);
  column.gap();
  column.heading("Ship");
  column.paragraph([span(captain.ship, THEME.bright)]);
  column.gap();
  column.heading("Universe");
  column.line([span(voyage.seed, THEME.bright)]);
  column.gap();
  column.pair("Day", dayNumber(voyage.day));
  column.pair("Credits", [span(grouped(voyage.credits), THEME.money)]);
  column.pair("Health", `${crawl?.player.health ?? MAX_HEALTH} of ${MAX_HEALTH}`);
  column.pair("Wrecks", grouped(boardings.length + (crawl ? 1 : 0)));
  column.pair("Kills", grouped(sumOf(Object.values(currentLore(voyage)), ({ kills }) => kills)));
}

function drawLists(area: Surface, voyage: Voyage, scroll: Scroll): void {
  const room = area.width - SCROLL_BAR;
  const isSplit = room >= TWO_COLUMNS;
  const width = isSplit ? Math.floor((room - COLUMN_GAP) / 2) : room;
  const gear = gearSection(currentGear(voyage));
  const lockers = lockersSection(voyage.lockers);
  const lore = loreSection(currentLore(voyage), width);
  const wrecks = wrecksSection(voyage, width);
  const columns: Row[][] = isSplit
    ? [
        [...gear, ...lockers],
        [...lore, ...wrecks],
      ]
    : [[...gear, ...lockers, ...lore, ...wrecks]];

  const page = scroll.window(area, Math.max(...columns.map((rows) => rows.length)));
  for (const [index, rows] of columns.entries()) {
    const x = index * (width + COLUMN_GAP);
    const column = new Column(page.part({ x, y: 0, width, height: page.height }));
    for (const write of rows) write(column);
  }
}
