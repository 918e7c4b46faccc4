import { THEME } from "../../../art/theme.ts";
import type { Surface } from "../../../core/surface.ts";
import { currentGear, currentLore, type Voyage } from "../../../game/voyage/voyage.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { rowsInWords } from "../../widgets/in-words.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import { SCROLL_BAR_WIDTH } from "../../widgets/scroll.ts";
import { shareOf } from "../../widgets/share.ts";
import { gearSection, holdSection, lockersSection } from "./belongings.ts";
import { drawIdentity, identityRows } from "./identity.ts";
import { loreSection } from "./lore.ts";
import { birthSection, standingSection } from "./repute.ts";
import { TABLE_WIDTH } from "./section.ts";
import { wrecksSection } from "./wrecks.ts";

const SIDE = { share: 0.3, least: 28, most: 48 };
const WIDEST_COLUMN = 90;
const NARROWEST_COLUMN = 52;
const COLUMN_GAP = 4;

export function drawCharacterSheet(screen: Surface, voyage: Voyage, scroll: Scroll): void {
  const { height } = screen;
  const side = shareOf(screen.width, SIDE);
  screen.fill(THEME.sheet);
  drawIdentity(screen.part({ x: 0, y: 0, width: side, height }), voyage);
  const width = screen.width - side - MARGIN - 1;
  drawLists(screen.part({ x: side + MARGIN, y: 1, width, height: height - 1 }), voyage, scroll);
}

export function sheetInWords(voyage: Voyage): string[] {
  const rows = [
    ...identityRows(voyage, Infinity),
    ...birthSection(voyage, Infinity),
    ...gearSection(currentGear(voyage), Infinity),
    ...holdSection(voyage.ship),
    ...lockersSection(voyage.lockers),
    ...standingSection(voyage, Infinity),
    // Too narrow for a table, which can't be listened to.
    ...loreSection(currentLore(voyage), TABLE_WIDTH - 1),
    ...wrecksSection(voyage, Infinity),
  ];
  return rows.flatMap(rowsInWords);
}

/** What you own, then what you have done: side by side where there is room. */
function drawLists(area: Surface, voyage: Voyage, scroll: Scroll): void {
  const room = area.width - SCROLL_BAR_WIDTH;
  const beside = Math.min(WIDEST_COLUMN, room - COLUMN_GAP - TABLE_WIDTH - SCROLL_BAR_WIDTH);
  const isSplit = beside >= NARROWEST_COLUMN;
  const ownedWidth = isSplit ? beside : Math.min(WIDEST_COLUMN, room);
  const doneWidth = Math.min(WIDEST_COLUMN, isSplit ? room - COLUMN_GAP - beside : room);
  const owned = [
    ...birthSection(voyage, ownedWidth),
    ...gearSection(currentGear(voyage), ownedWidth),
    ...holdSection(voyage.ship),
    ...lockersSection(voyage.lockers),
  ];
  const done = [
    ...standingSection(voyage, doneWidth),
    ...loreSection(currentLore(voyage), doneWidth),
    ...wrecksSection(voyage, doneWidth),
  ];
  const corner = isSplit ? { x: beside + COLUMN_GAP, y: 0 } : { x: 0, y: owned.length };

  const page = scroll.window(area, Math.max(owned.length, corner.y + done.length));
  const left = new Column(page.part({ x: 0, y: 0, width: ownedWidth, height: owned.length }));
  for (const write of owned) write(left);
  const right = new Column(page.part({ ...corner, width: doneWidth, height: done.length }));
  for (const write of done) write(right);
}
