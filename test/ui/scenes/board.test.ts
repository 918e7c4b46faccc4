import { expect, test } from "bun:test";
import { ALL_TEMPLATES } from "../../../src/content/contracts/templates.ts";
import { lineText } from "../../../src/core/spans.ts";
import { Surface } from "../../../src/core/surface.ts";
import { deadlineOf } from "../../../src/game/contracts/deadlines.ts";
import { nextStopOf } from "../../../src/game/contracts/itinerary.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { actAnywhere } from "../../../src/ui/anywhere.ts";
import { openBoard } from "../../../src/ui/scenes/board/scene.ts";
import { marksOf } from "../../../src/ui/scenes/maps/annotations.ts";
import { openStarMap, openSystemMap } from "../../../src/ui/scenes/maps/open.ts";
import { Column } from "../../../src/ui/widgets/column.ts";
import { nextErrandInWords, writeNextErrand } from "../../../src/ui/widgets/next-errand.ts";
import { engaged, offered, offersRound, take, veteran } from "../../game/contracts/clients.ts";
import { takeHelm } from "../../game/contracts/courier.ts";
import { CAPTAIN } from "../../game/voyage/voyages.ts";
import { open } from "./maps/rig.ts";

const SMALL = { width: 80, height: 24 };
const at = (board) => (journey) => openBoard(journey, board);
const openJournal = (journey) => actAnywhere("journal", journey);
const figuresIn = (board, pattern) =>
  board.narration().items.map((item) => Number(pattern.exec(item)[1].replace(",", "")));

test("notices are sorted by pay, and then by deadline", () => {
  const board = open(at("dock"), veteran());
  const pays = figuresIn(board, /([\d,]+) credits/);
  expect(pays.length).toBeGreaterThan(3);
  expect(pays).toEqual(pays.toSorted((a, b) => b - a));
  board.click("deadline");
  const days = figuresIn(board, /by day\s(\d+)/);
  expect(days).toEqual(days.toSorted((a, b) => a - b));
});

test("one key takes a contract, and pressing it again takes nothing more", () => {
  const voyage = veteran();
  const best = Math.max(...offersAt(voyage, "dock").map(({ contract }) => contract.pay));
  const board = open(at("dock"), voyage, SMALL);
  board.press("enter", "enter");
  expect(voyage.ledger.open.map(({ pay }) => pay)).toEqual([best]);
  expect(board.screen()).toContain("Taken. It is in your journal.");
  expect(lineText(voyage.messages.at(-1).line)).toStartWith("Contract taken:");
  board.press("down");
  board.click("Take the contract");
  expect(voyage.ledger.open).toHaveLength(2);
});

test("work beyond your standing is shown, with what would open it", () => {
  const voyage = newVoyage("1312", CAPTAIN);
  const board = open(at("palace"), voyage);
  board.press("enter");
  expect(voyage.ledger.open).toBeEmpty();
  expect(board.screen()).toContain("needs standing 30");
  expect(board.narration().detail.join(" ")).toContain("takes standing 30, and you have 0");
});

test.each(ALL_TEMPLATES)("%s is whole on a small board, in the journal and beside you", (kind) => {
  const { voyage, offer } = offered(kind);
  const board = open(at(offer.contract.board), voyage, SMALL);
  for (const _ of board.narration().items) {
    expect(board.screen()).not.toMatch(/…|undefined|NaN|Infinity/);
    board.press("down");
  }
  take(voyage, offer.contract);
  const journal = open(openJournal, voyage, SMALL);
  expect(journal.screen()).not.toMatch(/…|undefined|NaN|Infinity/);
  expect(journal.narration().detail[0]).toMatch(/^Next: .* You can make it/);
  const side = Surface.blank(24, 1);
  writeNextErrand(new Column(side), voyage);
  expect(side.rows()[0]).toMatch(/^§ .* \d+ days?$/);
  expect(nextErrandInWords(voyage)).toHaveLength(1);
  const { at: spot } = nextStopOf(voyage, voyage.ledger.open[0]);
  expect(marksOf(voyage)(spot)[0].sign.text).toBe("§");
});

test("giving up says what it costs, and asks first", () => {
  const { voyage, contract } = engaged("parcel");
  const journal = open(openJournal, voyage);
  journal.press("x");
  expect(journal.narration().status.join(" ")).toContain("lose 2 standing");
  journal.press("enter", "b");
  expect(voyage.ledger.open).toHaveLength(1);
  journal.press("x", "y");
  expect(journal.screen()).toContain("CONTRACT FAILED");
  expect(voyage.ledger.standing[contract.client.people]).toBe(28);
  journal.press("enter");
  expect(journal.screen()).toContain("given up");
});

test("a seal can be broken from the journal", () => {
  const journal = open(openJournal, engaged("curio").voyage);
  journal.press("b", "y");
  expect(journal.screen()).toContain("Under the seal:");
});

test.each([
  [openSystemMap, "down"],
  [openStarMap, "tab"],
])("a map asks before a deadline would pass on the way (%#)", (openMap, key) => {
  const { voyage, contract } = engaged("parcel");
  takeHelm(voyage);
  voyage.day = deadlineOf(contract) + 0.99;
  const map = open(openMap, voyage);
  map.press(key, "enter");
  expect(map.screen()).toContain("MISS A DEADLINE?");
  expect(map.commands).toBeEmpty();
  map.press("y");
  expect(map.commands).toHaveLength(1);
});

test("the star map names a contract's system beyond the chart, and the jump to make next", () => {
  const voyage = veteran();
  const { contract, plan } = offersRound(voyage).find(
    (offer) => offer.plan.jumps > 1 && offer.contract.template === "survey",
  );
  take(voyage, contract);
  voyage.visited = [voyage.whereabouts.system];
  const { items } = open(openStarMap, voyage).narration();
  const first = plan.legs.find(({ type }) => type === "jump").system;
  expect(marksOf(voyage)({ system: first })[0].text).toStartWith("On the way to");
  expect(items.join("\n")).toMatch(/No charted way there.*Jump to .* first/);
});
