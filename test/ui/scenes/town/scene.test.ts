import { expect, test } from "bun:test";
import { cellsOf, plus } from "../../../../src/core/geometry.ts";
import { lineText } from "../../../../src/core/spans.ts";
import { playTown } from "../../../../src/game/town/play.ts";
import { tileIn, visitOf } from "../../../../src/game/town/visit.ts";
import { describeTownEvent } from "../../../../src/ui/words/town.ts";
import { stepKey } from "../../../e2e/wreck-player.ts";
import { ashore, enter, stepsTo, walkTo } from "../../../game/town/visits.ts";
import { onFoot } from "../../turns/rig.ts";

/** Beside a shop's counter, and the step into it. */
function atCounter(kind) {
  const voyage = ashore("77", "qaari");
  enter(voyage, kind);
  const [counter] = visitOf(voyage).interior.counter;
  walkTo(voyage, counter);
  const [step] = stepsTo(visitOf(voyage), counter);
  return { voyage, step };
}

test("you and the keeper stay in sight above a counter", () => {
  const { voyage, step } = atCounter("broker");
  const { press, rows } = onFoot(voyage);
  press(stepKey(step));
  const top = rows().findIndex((row) => row.startsWith("▔"));
  const shop = rows()
    .slice(0, top)
    .map((row) => row.slice(0, 92));
  expect(top).toBe(12);
  expect(shop.join("")).toMatch(/@.*K|K.*@/);
  expect(rows().slice(top).join("\n")).toMatch(/Pack +4\.2 of 25 kg/);
});

test("the armourer speaks like any other keeper, and varies it", () => {
  const { voyage, step } = atCounter("armourer");
  const { press, screen } = onFoot(voyage);
  const greetings = [1, 2].map(() => {
    press(stepKey(step));
    const [words] = screen().match(/“.*”/);
    press("q");
    return words;
  });
  expect(greetings[0]).not.toBe(greetings[1]);
});

test("a keeper greets each newcomer alike, whoever came in before", () => {
  const [first, second] = [1, 2].map(() => {
    const { voyage, step } = atCounter("armourer");
    const { press, screen } = onFoot(voyage);
    press(stepKey(step));
    return screen().match(/“.*”/)[0];
  });
  expect(second).toBe(first);
});

test("the side panel gives a room's name whole, and points straight at a counter", () => {
  const { voyage, step } = atCounter("broker");
  Object.assign(voyage.whereabouts.post, plus(voyage.whereabouts.post, { x: 1, y: 0 }));
  const { screen } = onFoot(voyage);
  expect(step).toEqual({ x: 0, y: 1 });
  expect(screen()).toContain("Weighing room");
  expect(screen()).toMatch(/The counter +1 ↓/);
});

test("going aboard reminds you of what you put down, and only then", () => {
  const lastWords = (voyage) => {
    onFoot(voyage).press("esc", "b");
    return voyage.messages.map(({ line }) => lineText(line)).find((text) => text.includes("lose"));
  };
  expect(lastWords(ashore())).toBeUndefined();
  const voyage = ashore();
  const [dropped] = playTown(visitOf(voyage), { type: "drop", index: 2, count: 1 });
  expect(lineText(describeTownEvent(dropped))).toContain("lost at take-off");
  expect(lastWords(voyage)).toMatch(/^Take off now, and you lose .*: a medpatch\.$/);
});

test.each([
  ["tavern", "The Tin Cup", "the Tin Cup (tavern)"],
  ["palace", "Court of Three Wells", "the Court of Three Wells (palace)"],
  ["shrine", "Shrine of the Meridian", "the Shrine of the Meridian"],
  ["doctor", "Stitch Billo's", "Stitch Billo's (doctor)"],
  ["workshop", "Jeb Fixes It", "Jeb Fixes It (workshop)"],
])("a %s called %s has the right article in a sentence", (kind, name, phrase) => {
  const line = describeTownEvent({ type: "entered", building: { kind, name } });
  expect(lineText(line)).toBe(`You step into ${phrase}.`);
});

test("a broker keeps no slipway and no medicines", () => {
  for (const seed of ["5", "77", "1312"]) {
    const voyage = ashore(seed, "qaari");
    enter(voyage, "broker");
    const visit = visitOf(voyage);
    const cells = cellsOf({ x: 0, y: 0, ...visit.interior.map });
    expect(cells.map((cell) => tileIn(visit, cell).name).join()).not.toMatch(/slipway|medicines/);
  }
});
