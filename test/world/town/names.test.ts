import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { ALL_BUILDINGS } from "../../../src/content/town/buildings.ts";
import { QUARTERS } from "../../../src/content/town/quarters.ts";
import { Dice } from "../../../src/core/dice.ts";
import { isDecent } from "../../../src/world/names/decency.ts";
import { nameBuilding, nameQuarter } from "../../../src/world/town/names.ts";

function rolled(name, people, kind) {
  const dice = Dice.at("1", `${people}/${kind}`);
  return [...new Set(Array.from({ length: 400 }, () => name(dice, people, kind)))];
}

describe.each(ALL_PEOPLES)("%s", (people) => {
  const quarters = Object.keys(QUARTERS).map((kind) => rolled(nameQuarter, people, kind));
  const buildings = ALL_BUILDINGS.map((kind) => rolled(nameBuilding, people, kind));

  test("names are short, decent and wholly filled in", () => {
    const isFit = (name) => /^[A-Z\d][\w '&-]{2,23}$/.test(name) && isDecent(name);
    expect([...quarters, ...buildings].flat().filter((name) => !isFit(name))).toEqual([]);
  });

  test("a bare apostrophe follows only an s", () => {
    expect([...quarters, ...buildings].flat().filter((name) => /[^s]'( |$)/.test(name))).toEqual(
      [],
    );
  });

  test("there are more names than any city needs", () => {
    for (const names of quarters) expect(names.length).toBeGreaterThan(15);
    for (const [at, kind] of ALL_BUILDINGS.entries()) {
      const isOneToACity = kind === "palace" || kind === "temple";
      expect(buildings[at].length).toBeGreaterThan(isOneToACity ? 10 : 80);
    }
  });
});

test("no two peoples name a tavern alike", () => {
  const names = ALL_PEOPLES.flatMap((people) => rolled(nameBuilding, people, "tavern"));
  expect(new Set(names).size).toBe(names.length);
});
