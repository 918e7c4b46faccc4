import { describe, expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { captionOf, describeMineEvents } from "../../../src/ui/words/mines.ts";
import { Dig, holding, overSeeds, VETERAN } from "../../game/mines/fixture.ts";

function said(dig, keys) {
  return describeMineEvents(dig.press(keys), dig.view).map(lineText);
}

describe("a round in the mines", () => {
  test("ends with the win, though the same whirl showered you with mushrooms", () => {
    const dig = new Dig("####\n#@1#\n#E##", { ...VETERAN, ...holding("axe", 5) });
    dig.state.visits[""].demons.find(({ level }) => level === 10).health = 1;
    const lines = said(dig, "l");
    expect(lines).toContain("You pick up a mushroom.");
    expect(lines.at(-1)).toBe("The mine is clean. You have won!");
  });

  test("tells of a mushroom before the blow that kills you", () => {
    const dig = new Dig("#####\n#@*3#", { health: 1 });
    expect(said(dig, "l")).toEqual([
      "You pick up a mushroom.",
      expect.stringMatching(/^The lesser demon \w+ you for \d+\.$/),
      expect.stringMatching(/^You die\. /),
    ]);
  });

  test("says once that a whirl is fuzzy, and breaks into it with nothing", () => {
    const dig = new Dig("####\n#@1#\n#1##", { ...VETERAN, ...holding("axe", 2), wasHit: true });
    expect(said(dig, "l")).toEqual([
      "Fuzzy from the last blow, you swing short.",
      expect.stringMatching(/^You .* the homunculus with/),
      "Axe whirl #2!",
      expect.stringContaining("kills the homunculus"),
      "You pick up 2 mushrooms.",
    ]);
  });

  test.each([
    ["88", "The greater balrog crashes into another"],
    ["82", "The greater balrog crashes into the imp"],
  ])("tells of the collision of %s in one sentence", (pair, start) => {
    const hero = { ...VETERAN, ...holding("warhammer", 2) };
    const rounds = overSeeds(20, (setup) => said(new Dig(`#####\n#@${pair}#`, hero, setup), "l"));
    const knocks = rounds.flat().filter((line) => line.includes("knocked"));
    expect(new Set(knocks)).toEqual(new Set([`${start}, and both are knocked out for 3 rounds.`]));
  });

  test("says nothing of a frenzy that a potion ends and a wound brings back", () => {
    const dig = new Dig("####\n#@1#", { ...VETERAN, health: 300, mood: 78 });
    const events = dig.press("d");
    expect(events.filter(({ type }) => type === "temperChanged")).toHaveLength(2);
    expect(describeMineEvents(events, dig.view).map(lineText).join()).not.toMatch(/cools|Frenzy/);
    expect(captionOf(events)).toBeUndefined();
  });

  test("tells only of the calm after a rest that began berserk", () => {
    const dig = new Dig("###\n#@#", { ...VETERAN, health: 300, mood: 125, mushrooms: 60 });
    expect(said(dig, "r").slice(1)).toEqual(["Your blood cools."]);
  });
});
