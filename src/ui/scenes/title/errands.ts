/** What a character can be sent from the title to do. */
import { openLockers } from "../../panels/inventory/lockers.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import type { Navigator } from "../../scene.ts";
import type { Session } from "../../session.ts";
import { dayName, theShip } from "../../words/characters.ts";
import { boardDerelict } from "../crawl/board.ts";
import { openSheet } from "../sheet/sheet.ts";

export type Errand = (navigator: Navigator, session: Session) => void;

export const openPack: Errand = (navigator, session) => {
  if (!session.voyage.crawl) openLockers(navigator, session);
  else navigator.warn("Your lockers are aboard your ship. Leave the wreck first.");
};

/** Goes back into a wreck in progress, or else asks what to do next. */
export const carryOn: Errand = (navigator, session) => {
  const { captain, day, crawl } = session.voyage;
  if (crawl) {
    boardDerelict(navigator, session);
    return;
  }
  const go = (errand: Errand) => () => errand(navigator, session);
  const choices = [
    { label: "Follow a tip-off", note: "a few days", key: "d", choose: go(boardDerelict) },
    { label: "Pack and lockers", key: "i", choose: go(openPack) },
    { label: "Character sheet", key: "c", choose: go(openSheet) },
  ];
  const text = [`${dayName(day)}, aboard ${theShip(captain.ship)}.`];
  navigator.push(new MenuPanel(navigator, { title: captain.name, text, choices }));
};
