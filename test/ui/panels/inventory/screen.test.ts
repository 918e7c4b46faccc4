import { describe, expect, test } from "bun:test";
import { ARMOUR_AFFIXES, WEAPON_AFFIXES } from "../../../../src/content/affixes.ts";
import { entryOf, itemName } from "../../../../src/world/gear/describe.ts";
import { rollArmour, rollWeapon } from "../../../../src/world/gear/roll.ts";
import { floorWith, gearWith, lockersWith } from "../../../game/items/holdings.ts";
import {
  armour,
  artifact,
  food,
  rollAnything,
  rolls,
  salvage,
  weapon,
} from "../../../world/gear/things.ts";
import { open } from "./rig.ts";

const HOME = { width: 120, height: 40 };
const SMALL = { width: 80, height: 24 };
const DETAIL_COLUMN = 82;

/** The words of the screen, or at the home size of its detail, with single spaces between. */
function wordsOf(panel, size) {
  const rows = panel.rows().map((row) => row.slice(size === HOME ? DETAIL_COLUMN : 0));
  return rows.join(" ").replace(/ +/g, " ");
}

describe.each([[HOME], [SMALL]])("at %j", (size) => {
  function detailOf(entry, worn = []) {
    const panel = open({ gear: gearWith([], worn), floor: floorWith([entry]) }, size);
    panel.press("l");
    return wordsOf(panel, size);
  }

  function expectDetail(detail, phrases) {
    for (const phrase of phrases) expect(detail).toContain(phrase);
  }

  test("rows have weights and prices, and both lists their load", () => {
    const lockers = lockersWith([artifact("iron-seed"), [salvage("jump-coil"), 10]]);
    const screen = open({ gear: gearWith(), lockers }, size).screen();
    expect(screen).toMatch(/PACK.*4\.2 of 25 kg.*LOCKERS.*60\.9 of 400 kg/);
    expect(screen).toMatch(/━+─+.*━+─+/);
    expect(screen).toMatch(/READY.*torch.*WORN.*head.*body.*hands.*feet.*MEDICAL/s);
    expect(screen).toMatch(/cutting torch +1\.5 +~9 /);
    expect(screen).toMatch(/2 medpatches +0\.2(?! {1,5}[~?])/);
    expect(screen).toMatch(/iron seed +0\.9 +\?/);
    expect(screen).toMatch(/10 jump coils +60\.0 +~2,100/);
  });

  test("a gun is measured against the gun, with marks as well as colours", () => {
    expectDetail(detailOf(weapon("scattergun", { spent: 1 })), [
      "Against your rivet gun",
      "▲ better ▼ worse",
      "Damage 1-3 ×5 ▲ 3-6",
      "Type cut · pierce",
      "Spread 15° ▼ 7°",
      "Range 7 cells ▼ 9",
      "Magazine 2 ▼ 6",
      "Noise 22 steps ▼ 14",
      "Weight 3.6 kg ▼ 2.5",
      "Price ~58 cr ▲ ~22",
      "Per kilo ~16 cr ▲ ~9",
      "Cut: the living bleed.",
      "5 pellets",
      "Loaded: 1 of 2.",
    ]);
  });

  test("a blade is measured against the torch", () => {
    expectDetail(detailOf(weapon("rigging-knife")), [
      "Against your cutting torch",
      "Damage 2-5 = 2-5",
      "Accuracy 98% ▲ 90%",
      "Ambushes yes ▲ no",
      "Weight 0.3 kg ▲ 1.5",
    ]);
  });

  test("armour shows what it guards now, why, and what changing would lose", () => {
    expectDetail(detailOf(armour("flight-jacket", { wear: 18 }), [armour("flak-vest")]), [
      "Against a flak vest",
      "Cut guard 1 of 2 ▲ 0",
      "Blunt guard 0 of 1 = 0",
      "Pierce guard 0 ▼ 3",
      "Durability 12/30 ▼ 32/32",
      "Staunches yes ▲ no",
      "Below half: guards 1 less",
    ]);
    expectDetail(detailOf(armour("mag-boots", { wear: 36 })), ["Worn out", "nothing on your feet"]);
  });

  test("food says what it restores, and an artifact keeps its secrets until it is known", () => {
    expectDetail(detailOf([food("tinned-stew"), 2]), ["Restores 8 health", "Weight each 0.6 kg"]);
    expect(detailOf(artifact("iron-seed"))).not.toMatch(/Ninth|Qaari|400/);
    expectDetail(detailOf(artifact("iron-seed", { isIdentified: true })), [
      "Ninth",
      "Qaari",
      "~400",
    ]);
  });

  test("nothing about any thing is cut off, against any rival", () => {
    const relics = [rollWeapon, rollArmour].flatMap((roll) =>
      rolls(80, roll, { condition: "relic" }),
    );
    const worn = ["boarding-helm", "patched-vac-suit", "prayer-bands", "mag-boots"].map((kind) =>
      armour(kind, { affixes: ["warded", "styptic-lined"], wear: 17 }),
    );
    for (const item of [...relics, ...rolls(80, rollAnything)]) {
      const detail = detailOf(item.category === "armour" ? { ...item, wear: 15 } : item, worn);
      const affixes = (item.affixes ?? []).map(
        (name) => (WEAPON_AFFIXES[name] ?? ARMOUR_AFFIXES[name]).about,
      );
      expectDetail(detail, [itemName(item), entryOf(item).about, ...affixes]);
      expect(detail).not.toContain("…");
      if (item.affixes) expect(detail).toMatch(/Per kilo ~[\d,]+ cr [▲▼=] ~[\d,]+ /);
    }
  });

  test("a long name takes more rows rather than lose its end", () => {
    const title = "The Very Last Argument of Archduchess Aubecelle the Unpersuaded";
    const gear = gearWith([weapon("cleaver", { condition: "relic", title })]);
    const left = open({ gear, floor: [] }, size)
      .rows()
      .map((row) =>
        row
          .slice(4, 38)
          .replace(/1\.1 +~\d+/, "")
          .trim(),
      );
    expect(left.join(" ")).toContain(title);
  });

  test("the thing picked out is in view all down hundreds of rows", () => {
    const panel = open({ gear: gearWith(), lockers: lockersWith(rolls(300, rollAnything)) }, size);
    panel.press("l");
    for (let step = 0; step < 45; step++) {
      panel.type("7j");
      expect(panel.picked()).toBeDefined();
    }
    expect(panel.screen()).toContain("300 of 300");
  });

  test("the hints say what applies and what takes a turn, and keep the way out", () => {
    const gear = gearWith([[food("ration-bar"), 3]]);
    const wreck = open({ gear, floor: [] }, size);
    wreck.type("3G");
    expect(wreck.hints().slice(0, 4)).toEqual(["E eat (a turn)", "d drop", "D all", "enter menu"]);
    expect(wreck.hints().slice(-2)).toEqual(["esc close", "? keys"]);
    const ship = open({ gear, lockers: [] }, size);
    ship.type("3G");
    expect(ship.hints().slice(0, 5)).toEqual(["m stow", "M all", "enter menu", "/ find", "o sort"]);
  });
});
