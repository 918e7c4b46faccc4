import { expect, test } from "bun:test";
import { readPack } from "../../../src/world/pack/read.ts";
import { faultsIn, loadPack, RAT, small } from "./small-pack.ts";

const rat = (from, to) => ({ cre: RAT.replace(from, to) });
const ratWith = (line) => ({ cre: `${RAT}\n${line}` });
const TWO = "branch d\nbranch town\n";

// biome-ignore format: a slip to a line
const SLIPS = [
  [rat("normal", "nromal"), 'cre.cfg:1:1: "nromal" is not a keyword. Did you mean "normal"?'],
  [rat("normal", "wizard"), 'cre.cfg:1:1: "wizard" is not a keyword. An entry here begins with human, normal, itemuser or spellcaster.'],
  [rat("dsp", "dps"), 'cre.cfg:2:1: "dps" is not a keyword. Did you mean "dsp"?'],
  [rat("gray", "gery"), 'cre.cfg:2:7: "gery" is not a colour. Did you mean "grey"?'],
  [rat("gray", "constructor"), 'cre.cfg:2:7: "constructor" is not a colour. Any can be written like #ff8800.'],
  [rat("dsp", "# it's small\ndsp"), 'cre.cfg:2:1: "#" doesn\'t begin a comment. Put comments in parentheses.'],
  [{ item: "potion a on_quaff_p gain strength 2" }, 'item.cfg:1:21: "gain strength" is written as one word. Did you mean "gain_strength"?'],
  [{ item: "potion a\non quaff heal" }, 'item.cfg:2:1: "on quaff" is written as one word. Did you mean "on_quaff"?'],
  [rat("stats", "stats ="), 'cre.cfg:3:7: A keyword needs no "=" after it. Write stats HP DAMAGE ACCURACY EVASION ARMOUR SPEED.'],
  [rat(" 9", " 9 traits xyzzy"), 'cre.cfg:3:32: "xyzzy" is not a trait. They are all listed in the manual, under "Packs".'],
  [rat("gray", "#f80"), 'cre.cfg:2:7: "#f80" is not a colour. Give six digits, like #ff8800.'],
  [rat(" gray\n", " "), "cre.cfg:2:6: COLOUR is missing here. Write dsp GLYPH COLOUR."],
  [rat("dsp r", "dsp 鼠"), 'cre.cfg:2:5: "鼠" is not a glyph. Use one letter, digit or symbol that is one cell wide.'],
  [rat("dsp r gray", ""), "cre.cfg:1:1: A creature needs dsp. Add dsp GLYPH COLOUR."],
  [rat(" 9", ""), "cre.cfg:3:22: SPEED is missing here. Write stats HP DAMAGE ACCURACY EVASION ARMOUR SPEED."],
  [rat("2d2", "2d"), 'cre.cfg:3:7: "2d" is not dice. Write HP like 2d4, 2d4+1, 3 or 4..11.'],
  [rat("2d2", "5..2"), 'cre.cfg:3:7: "5..2" is not dice. Write HP like 2d4, 2d4+1, 3 or 4..11.'],
  [rat("2d2", "999999999d6"), 'cre.cfg:3:7: "999999999d6" is too many dice. The most is 100.'],
  [rat("2d2", "2d2-2"), 'cre.cfg:3:7: "2d2-2" is out of range. HP must roll from 1 to 100,000.'],
  [rat(" rat", ""), "cre.cfg:1:7: NAME is missing here. Write normal NAME."],
  [rat("rat", '""'), "cre.cfg:1:8: NAME is empty."],
  [rat("rat", "r".repeat(41)), "cre.cfg:1:8: NAME can have at most 40 characters."],
  [rat("rat", "r\x1b[31mat"), "cre.cfg:1:9: The character U+001B can't be shown. Delete it."],
  [rat("rat", "🐀\u202eat"), "cre.cfg:1:9: The character U+202E can't be shown. Delete it."],
  [rat("rat", "r\\at"), 'cre.cfg:1:9: A backslash can only come before ( ) " or another backslash. Write \\\\ for the backslash itself.'],
  [rat("rat", '"rat'), 'cre.cfg:1:8: This quotation is never closed. End its line with ".'],
  [rat("rat", "rat (oops"), "cre.cfg:1:12: This comment is never closed. End it with ), or write \\( for the parenthesis itself."],
  [rat("rat", "rat )"), "cre.cfg:1:12: No comment is open here. Write \\) for the parenthesis itself."],
  [ratWith("level 3 4"), 'cre.cfg:4:9: "4" is one word too many. Write level N.'],
  [ratWith("carries 15"), 'cre.cfg:4:9: "15" is not a chance. Write one from 0% to 100%, or like 1/3.'],
  [ratWith("carries 1/0"), 'cre.cfg:4:9: "1/0" is not a chance. Write one from 0% to 100%, or like 1/3.'],
  [ratWith("dsp R red"), 'cre.cfg:4:1: "dsp" is given twice. It is on line 2 too. Keep one.'],
  [ratWith("traits flyng 3, mean"), 'cre.cfg:4:8: "flyng" is not a trait. Did you mean "flying"?'],
  [ratWith("traits erratic 5"), "cre.cfg:4:16: erratic takes no amount. Write a chance like 15%."],
  [ratWith("traits freezes 1 2"), "cre.cfg:4:18: freezes takes only one amount."],
  [ratWith("traits breathes"), "cre.cfg:4:16: breathes needs an element, such as fire."],
  [ratWith(RAT.replace("rat", "Rat")), 'cre.cfg:4:8: There are two entries for "Rat". The other is on line 1.'],
  [{ cre: "xp 3" }, 'cre.cfg:1:1: "xp" belongs in the entry of a creature. That begins with human, normal, itemuser or spellcaster.'],
  [{ item: "potion p on_quaff magicmapping" }, 'item.cfg:1:19: "magicmapping" is not an effect. Did you mean "magic_mapping"?'],
  [{ item: "potion p on_quaff_p become blnd 3" }, 'item.cfg:1:28: "blnd" is not a condition. Did you mean "blind"?'],
  [{ item: "weapon long bow\nweapon arrow fired 1 longbow" }, 'item.cfg:2:22: "longbow" is not a weapon in item.cfg. Did you mean "long bow"?'],
  [{ item: "class ring guises list jet black end\nring a\nring b" }, "item.cfg:1:1: There are 2 kinds of ring, and only 1 guise. Add 1 more."],
  [{ item: "class ring guises list jet black, jet red end" }, 'item.cfg:1:1: "jet ring" is listed twice. Keep one.'],
  [{ item: "class ring guises list jet black onyx end" }, 'item.cfg:1:34: "onyx" is one word too many. Each part of this list is WORD COLOUR.'],
  [{ item: "class ring\nclass RING" }, 'item.cfg:2:1: There are two entries for "ring". The other is on line 1.'],
  [{ lvl: "" }, 'lvl.cfg:1:1: There is no dungeon. Add an entry that begins with "branch".'],
  [{ lvl: TWO }, 'lvl.cfg:2:8: Nothing leads to "town". Add a line like: conn d town 1 1'],
  [{ lvl: `${TWO}conn d twon 1 1` }, 'lvl.cfg:3:8: "twon" is not a branch. Did you mean "town"?'],
  [{ lvl: `${TWO}conn d town 1 2` }, 'lvl.cfg:3:8: "town" has no level 2. It has 1 level.'],
  [{ lvl: `${TWO}conn d town 1` }, "lvl.cfg:3:14: TO_LEVEL is missing here. Write conn FROM TO FROM_LEVEL TO_LEVEL."],
  [{ lvl: "branch d size 9999 22" }, 'lvl.cfg:1:15: "9999" is out of range. WIDTH is a whole number from 40 to 200.'],
  [{ lvl: "branch d monsters al" }, 'lvl.cfg:1:19: "al" is not a keyword. Did you mean "all"?'],
  [{ lvl: "branch d monsters list end" }, "lvl.cfg:1:19: This list is empty."],
  [{ cre: RAT, lvl: "branch d monsters list\nrat\nlevels 3" }, 'lvl.cfg:1:19: This list has no end. Put "end" after it.'],
  [{ cre: RAT, lvl: "branch d monsters list\n  ratt\nend" }, 'lvl.cfg:2:3: "ratt" is not a creature in cre.cfg. Did you mean "rat"?'],
  [{ lvl: "branch d\ntrap t does arrow shoots weapon pin" }, 'lvl.cfg:2:33: "pin" is not a weapon in item.cfg.'],
  [{ item: "potion of luck" }, 'item.cfg:1:8: This would be called "potion of of luck". Write potion luck.'],
  [{ init: "kit potion luck 3", item: "potion luck" }, "init.cfg:1:12: The 3 needs a keyword. Write luck count 3."],
  [{ init: "hunger off" }, 'init.cfg:1:8: "off" is not a rule for hunger. Use stomach or none.'],
  [{ init: "strength 40" }, "init.cfg:1:1: strength, 40, is more than most_strength, 31."],
  [{ init: "xp_levels list 10, 30, 20 end" }, "init.cfg:1:1: xp_levels must rise, and 20 doesn't."],
  [{ init: "kit food f equipped", item: "food f" }, "init.cfg:1:12: The hero can't equip a food."],
  [{ init: "kit weapon w equipped\nkit weapon w equipped", item: "weapon w" }, "init.cfg:2:14: That is one weapon too many."],
  [{ init: "slots 1\nkit food f\nkit food f", item: "food f" }, "init.cfg:3:1: The kit has more items than the hero has slots."],
];

test.each(SLIPS)("one slip is one fault: %j", (files, fault) => {
  expect(faultsIn(files)).toEqual([fault]);
});

test("every fault is reported, in the order of the files and their lines", () => {
  const { pack, faults } = readPack(
    small({
      init: "kit weapon axe\nslots 99",
      cre: "normal rat dsp rr gery stats x 1 1 y 1 1 traits maen, flyng",
      item: "potion p wp 1",
      lvl: "branch d ltype rums",
    }),
  );
  expect(pack).toBeNull();
  expect(faults.map(({ file, line, column }) => `${file}:${line}:${column}`)).toEqual([
    "init.cfg:1:12",
    "init.cfg:2:7",
    ...[16, 19, 30, 36, 49, 55].map((column) => `cre.cfg:1:${column}`),
    "item.cfg:1:14",
    "lvl.cfg:1:16",
  ]);
});

test("a pack needs a hero, and loading one with faults says what they are", () => {
  const text = small();
  text.files["cre.cfg"] = RAT;
  expect(() => loadPack(text)).toThrow("cre.cfg:1:1: There is no hero.");
});

test("what is no pack at all is given up on", () => {
  const faults = faultsIn({ item: "nonsense\n".repeat(5000) });
  expect(faults).toHaveLength(201);
  expect(faults.at(-1)).toBe("item.cfg:201:1: There are over 200 faults, so reading stopped here.");
  expect(faultsIn({ item: " ".repeat(5_000_000) })).toEqual([
    "item.cfg:1:1: This file is over 4 MB.",
  ]);
  const many = Array.from({ length: 2001 }, (_, n) => `food f${n}`).join("\n");
  expect(faultsIn({ item: many })).toEqual([
    "item.cfg:2001:1: A file can have at most 2000 entries.",
  ]);
});
