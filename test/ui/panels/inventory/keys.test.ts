import { describe, expect, test } from "bun:test";
import { FIND_KEYS, INVENTORY_KEYS } from "../../../../src/ui/panels/inventory/keys.ts";
import { equipped, floorWith, gearWith, lockersWith, names } from "../../../game/items/holdings.ts";
import { armour, artifact, food, salvage, weapon } from "../../../world/gear/things.ts";
import { open } from "./rig.ts";

/** Listed as: torch, rivet gun, vac-helmet, cleaver, pry bar, flak vest, rations, medpatches. */
const gear = () =>
  gearWith(
    [weapon("pry-bar"), weapon("cleaver"), armour("flak-vest"), [food("ration-bar"), 5]],
    [armour("vac-helmet")],
  );
const inWreck = (floor = []) => open({ gear: gear(), floor: floorWith(floor) });
const aboard = (lockers = []) => open({ gear: gear(), lockers: lockersWith(lockers) });

test.each([[INVENTORY_KEYS], [FIND_KEYS]])("no key does two things", (table) => {
  const keys = Object.values(table).flatMap((binding) => binding.keys);
  expect(new Set(keys).size).toBe(keys.length);
});

describe("moving about", () => {
  test.each([
    ["j", "rivet gun"],
    ["down down up", "rivet gun"],
    ["k", "cutting torch"],
    ["5 j", "flak vest"],
    ["9 9 j 2 k", "flak vest"],
    ["G", "2 medpatches"],
    ["5 G", "pry bar"],
    ["G g", "2 medpatches"],
    ["G g g", "cutting torch"],
    ["G g k g", "5 ration bars"],
    ["3 g g", "vac-helmet"],
    ["end home", "cutting torch"],
    ["0 j", "rivet gun"],
    ["5 esc j", "rivet gun"],
    ["l", "jump coil"],
    ["j right left", "rivet gun"],
  ])("%s picks out %s", (keys, name) => {
    const panel = inWreck([salvage("jump-coil")]);
    panel.press(...keys.split(" "));
    expect(panel.picked()).toBe(name);
  });

  test("an empty list can't be gone to", () => {
    const panel = inWreck();
    panel.press("l");
    expect(panel.picked()).toBe("cutting torch");
  });

  test("half pages go down and up a long list, and the count shows while it is typed", () => {
    const panel = aboard(Array.from({ length: 300 }, () => artifact("amber-key")));
    panel.press("l", "ctrl+d");
    expect(panel.screen()).toContain("17 of 300");
    panel.press("3", "ctrl+d", "ctrl+u");
    expect(panel.screen()).toContain("49 of 300");
    panel.type("250");
    expect(panel.rows().at(-2).trim()).toBe("250");
    panel.press("G");
    expect(panel.screen()).toContain("250 of 300");
    expect(panel.picked()).toBe("amber key");
  });

  test.each(["esc", "q", "i"])("%s closes it", (key) => {
    const panel = inWreck();
    panel.press(key);
    expect(panel.isOpen()).toBe(false);
  });
});

describe("dropping and moving", () => {
  test.each([
    ["d", "ration bar"],
    ["3d", "3 ration bars"],
    ["3dd", "4 ration bars"],
    ["12d", "5 ration bars"],
    ["D", "5 ration bars"],
    ["2m", "2 ration bars"],
  ])("%s leaves %s on the floor, and the panel open", (keys, dropped) => {
    const panel = inWreck();
    panel.type(`7G${keys}`);
    expect(names(panel.floor)).toEqual([dropped]);
    expect(panel.screen()).toContain("You put down");
  });

  test("m and M go both ways, and an emptied list hands back to the pack", () => {
    const panel = aboard();
    panel.type("7GMl2m");
    expect(names(panel.lockers)).toEqual(["3 ration bars"]);
    expect(panel.screen()).toContain("You take 2 ration bars from the lockers.");
    panel.press("M");
    expect(panel.lockers).toEqual([]);
    expect(panel.picked()).toBe("2 medpatches");
  });

  test("when a row goes, the next takes its place, or the one before at the end", () => {
    const panel = inWreck();
    panel.type("4Gd");
    expect(panel.picked()).toBe("pry bar");
    panel.type("GD");
    expect(panel.picked()).toBe("5 ration bars");
  });

  test.each(["d", "D", "m", "M"])("a held %s stops at the end of its stack", (key) => {
    const panel = inWreck();
    panel.type("7G");
    panel.hold(key, 30);
    expect(names(panel.floor)).toEqual(["5 ration bars"]);
  });

  test("d on the floor drops nothing from the pack", () => {
    const panel = inWreck([salvage("jump-coil")]);
    panel.type("4Gld");
    expect(panel.commands).toEqual([]);
    expect(panel.screen()).toContain("You aren't carrying that.");
  });
});

describe("using", () => {
  test("aboard, the panel stays open and follows the thing to its place", () => {
    const panel = aboard();
    panel.type("4Gw");
    expect(panel.screen()).toContain("You ready a cleaver in place of your cutting torch.");
    expect(panel.screen()).toMatch(/READY.*\n.*▌\) cleaver/);
    panel.type("6GW");
    panel.type("3GT");
    expect(equipped(panel.gear)).toEqual(["rivet gun", "cleaver", "flak vest"]);
  });

  test("in a wreck, what takes a turn closes the panel and a refusal doesn't", () => {
    const panel = inWreck();
    panel.type("4GW");
    expect(panel.screen()).toContain("That isn't something to wear.");
    panel.press("w");
    expect(panel.isOpen()).toBe(false);
  });

  test.each([
    ["w", weapon("needler"), { type: "ready", index: 8 }],
    ["W", armour("mag-boots"), { type: "wear", index: 8 }],
    ["E", food("ration-bar"), { type: "eat", index: 6 }],
    ["a", { category: "medical", kind: "medpatch" }, { type: "patch" }],
  ])("%s on the floor takes the thing and then uses it", (key, item, command) => {
    const panel = inWreck([item]);
    panel.press("l", key);
    expect(panel.commands).toEqual([{ type: "take", index: 0, count: 1 }, command]);
  });

  test("nothing is taken that is unfit for the use, or used that couldn't be taken", () => {
    const panel = inWreck([armour("plate-cuirass"), salvage("jump-coil")]);
    panel.type("ljw");
    expect(panel.screen()).toContain("That isn't a weapon.");
    expect(panel.commands).toEqual([]);
    panel.type("mW");
    expect(panel.screen()).toContain("No room in your pack for a plate cuirass (8.5 kg).");
    expect(panel.commands.map(({ type }) => type)).toEqual(["take", "take"]);
  });

  test("a uses a medpatch whatever is picked out, and only once when held", () => {
    const panel = inWreck();
    panel.hold("a", 5);
    expect(panel.commands).toEqual([{ type: "patch" }]);
  });
});

describe("the menu", () => {
  /** Each row of the menu's sheet, as "label, note, key". */
  function choicesOf(panel) {
    const rows = panel.rows().map((row) => row.slice(35, 88).trim());
    const first = panel.rows().findIndex((row) => row.includes("▸"));
    return rows.slice(first, rows.indexOf("", first)).map((row) => row.replace(/ {2,}/g, ", "));
  }

  test.each([
    ["4G", inWreck, ["Ready it, takes a turn, w", "Drop it, d"]],
    ["4G", aboard, ["Ready it, w", "Stow it, m"]],
    ["3G", inWreck, ["Take it off, takes a turn, T"]],
    ["7G", inWreck, ["Eat one, takes a turn, E", "Drop one, d", "Drop all 5, D"]],
    ["7G", aboard, ["Stow one, m", "Stow all 5, M"]],
    ["l", inWreck, ["Take it and wear it, takes a turn, W", "Take it, m"]],
  ])("after %s lists only what applies (%#)", (keys, place, choices) => {
    const panel = place([armour("mag-boots")]);
    panel.press(...keys, "enter");
    expect(choicesOf(panel)).toEqual(choices);
  });

  test("a choice that takes a turn closes the menu and the panel, and no more", () => {
    const panel = inWreck();
    panel.press("4", "G", "enter", "enter");
    expect(equipped(panel.gear)).toContain("cleaver");
    expect(panel.isOpen()).toBe(false);
  });
});

describe("finding", () => {
  test.each([
    ["CLEAV", "cleaver"],
    ["vac helm", "vac-helmet"],
    ["food", "5 ration bars"],
    ["armor body", "flak vest"],
    ["blunt", "pry bar"],
    ["salvage", "jump coil"],
    ["ninth", undefined],
  ])("%j finds %s", (text, name) => {
    const panel = inWreck([salvage("jump-coil"), artifact("amber-key")]);
    panel.type(`/${text}`);
    expect(panel.picked()).toBe(name);
    expect(panel.screen()).not.toContain("medpatches");
    expect(panel.commands).toEqual([]);
  });

  test("enter keeps the search for commands; esc clears it, and only then closes", () => {
    const panel = inWreck();
    panel.press(..."/ration", "enter", "d");
    expect(names(panel.floor)).toEqual(["ration bar"]);
    expect(panel.hints()).toContain("esc clear");
    panel.press("esc");
    expect(panel.screen()).toContain("medpatches");
    expect(panel.picked()).toBe("4 ration bars");
    panel.press("esc");
    expect(panel.isOpen()).toBe(false);
  });

  test("with nothing found, every key is harmless", () => {
    const panel = inWreck();
    panel.press(..."/zzz", "enter", ..."jGlwWTEdDmMo", "enter");
    expect(panel.screen()).toContain("Nothing here matches.");
    expect(panel.commands).toEqual([]);
  });
});

describe("sorting", () => {
  test("o steps through all seven, names each, and keeps to the thing picked out", () => {
    const panel = aboard();
    panel.type("4G");
    const sorts = [
      "weight",
      "price",
      "price per kilo",
      "durability",
      "strength",
      "recency",
      "name",
    ];
    for (const name of sorts) {
      panel.press("o");
      expect(panel.screen()).toContain(`Sorted by ${name},`);
      expect(panel.picked()).toBe("cleaver");
    }
  });

  test("sorts both lists within each kind, and changes the player's own sort", () => {
    const panel = aboard([weapon("arc-wand"), weapon("hull-maul"), salvage("hull-plates")]);
    panel.press("o");
    expect(panel.screen()).toMatch(/pry bar.*cleaver.*flak vest/s);
    expect(panel.screen()).toMatch(/hull maul.*arc-wand.*hull plates/s);
    panel.type("Oj");
    expect(panel.screen()).toMatch(/arc-wand.*hull maul.*hull plates/s);
    expect(panel.screen()).toContain("by weight ↑");
    expect(panel.sort).toEqual({ by: "weight", isReversed: true });
  });
});

describe("the mouse", () => {
  test("hovering picks out in either list, and a click only opens the menu", () => {
    const panel = inWreck([salvage("jump-coil")]);
    panel.hover("jump coil");
    expect(panel.picked()).toBe("jump coil");
    panel.click("cleaver");
    expect(panel.commands).toEqual([]);
    panel.click("Drop it");
    expect(names(panel.floor)).toContain("cleaver");
  });

  test("a long list stays still under the pointer, and scrolls by the wheel", () => {
    const lockers = lockersWith(Array.from({ length: 40 }, () => weapon("needler")));
    const panel = open({ gear: gear(), lockers }, { width: 80, height: 24 });
    panel.hover("needler");
    const y = panel.rows().findIndex((row) => row.startsWith("▄")) - 1;
    panel.hover({ x: 50, y });
    expect(panel.rows()[y]).toContain("▌");
    const place = () =>
      Number(
        panel
          .rows()
          .at(-2)
          .match(/(\d+) of 40/)[1],
      );
    const before = place();
    panel.wheelDown({ x: 50, y });
    expect(place()).toBe(before + 1);
    expect(panel.rows()[y]).toContain("▌");
  });
});
