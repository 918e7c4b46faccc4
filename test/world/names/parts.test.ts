/** A grammar reads an entry only when it is rolled, so a misspelt part could lie long unseen. */
import { expect, test } from "bun:test";
import { PLACE_NAMES } from "../../../src/content/names/places.ts";
import { TONGUES } from "../../../src/content/names/tongues.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { SIGNWRITING } from "../../../src/content/town/names.ts";

test.each(ALL_PEOPLES)("every part that %s names call for exists", (people) => {
  for (const table of [TONGUES, PLACE_NAMES, SIGNWRITING]) {
    const parts = { ...TONGUES[people].parts, ...table[people].parts };
    const called = JSON.stringify(table[people]).match(/(?<=\{)\w+(?=\})/g);
    expect(called.filter((name) => !(name.toLowerCase() in parts))).toEqual([]);
  }
});
