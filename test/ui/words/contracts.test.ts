import { expect, test } from "bun:test";
import { ALL_BOARDS } from "../../../src/content/contracts/boards.ts";
import { ALL_TEMPLATES } from "../../../src/content/contracts/templates.ts";
import { VOICES } from "../../../src/content/contracts/words/voices.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { factsOf, fillIn, thingName } from "../../../src/ui/words/contracts/names.ts";
import { partingOf, pitchOf } from "../../../src/ui/words/contracts/speech.ts";
import { offersRound, veteran } from "../../game/contracts/clients.ts";

const SEEDS = ["1", "2", "3", "1312", "moth", "tin"];
const OFFERS_EACH = 60;

function phrasesFor(template, { work, endings, survivorDied, ...general }) {
  const mourning = template === "rescue" ? survivorDied : [];
  const own = Object.values({ ...work[template], ...endings[template] });
  return [...own, ...Object.values(general), mourning].flat();
}

test("every phrase of every voice is filled by real contracts of its template", () => {
  const seen = new Set();
  const faults = [];
  for (const seed of SEEDS) {
    for (const { contract } of offersRound(veteran(seed)).take(OFFERS_EACH)) {
      seen.add(contract.template);
      const facts = factsOf(seed, contract);
      const phrases = Object.values(VOICES).flatMap((voice) =>
        phrasesFor(contract.template, voice),
      );
      const isFaulty = (text) =>
        /[{}]|undefined|\b(the|an?) (the|an?) | {2}/i.test(text) || !/^[A-Z\d].*[.?!]$/.test(text);
      faults.push(...phrases.map((phrase) => fillIn(phrase, facts)).filter(isFaulty));
    }
  }
  expect(faults).toEqual([]);
  expect([...seen].sort()).toEqual(ALL_TEMPLATES.toSorted());
}, 20_000);

test("no two notices on a board open or close with the same words", () => {
  const voyage = veteran();
  for (const board of ALL_BOARDS) {
    const pitches = offersAt(voyage, board).map(({ contract }) => {
      const { work, bargains } = VOICES[contract.client.people];
      const pitch = pitchOf(voyage.seed, contract);
      const filled = (phrase) => fillIn(phrase, factsOf(voyage.seed, contract));
      return [
        work[contract.template].asks.find((ask) => pitch.startsWith(filled(ask))),
        bargains
          .toSorted((a, b) => b.length - a.length)
          .find((bargain) => pitch.endsWith(filled(bargain))),
      ];
    });
    expect(new Set(pitches.flat()).size).toBe(2 * pitches.length);
  }
});

test.each([
  ["completed", "thanks"],
  ["late", "regrets"],
])("over many contracts that end as %s, a client uses all of their %s", (outcome, deck) => {
  const voyage = veteran();
  const [{ contract }] = offersAt(voyage, "dock");
  const facts = factsOf(voyage.seed, contract);
  const phrases = VOICES[contract.client.people].endings[contract.template][deck];
  const partings = Array.from({ length: 30 }, (_, n) =>
    partingOf(voyage.seed, { ...contract, id: `${contract.id}${n}` }, outcome),
  );
  const isUsed = (phrase) => partings.some((words) => words.startsWith(fillIn(phrase, facts)));
  expect(phrases.map(isUsed)).toEqual([true, true, true]);
});

test("a name takes a capital at the start of a sentence, and an article unless it has an owner", () => {
  expect(fillIn("{den} fell. {den}, and {den}.", { den: "the Wren" })).toBe(
    "The Wren fell. The Wren, and the Wren.",
  );
  expect(thingName({ title: "Promise of Laheer" })).toBe("the Promise of Laheer");
  expect(thingName({ title: "Cousin Sib's Chance" })).toBe("Cousin Sib's Chance");
});
