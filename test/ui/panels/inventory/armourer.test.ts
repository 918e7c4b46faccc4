import { describe, expect, test } from "bun:test";
import {
  askingPrice,
  mendingPrice,
  offerFor,
  termsAt,
} from "../../../../src/game/trade/armourer/terms.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { adviceOver } from "../../../../src/ui/guide/advice.ts";
import { openArmourer } from "../../../../src/ui/panels/inventory/armourer.ts";
import { DEAL_KEYS, INVENTORY_KEYS } from "../../../../src/ui/panels/inventory/keys.ts";
import { MessageStrip } from "../../../../src/ui/widgets/message-strip.ts";
import { townOf } from "../../../../src/world/town/town.ts";
import { beginner } from "../../../e2e/careers.ts";
import { equipped, names } from "../../../game/items/holdings.ts";
import { patronWith } from "../../../game/trade/armourer/shop.ts";
import { armour, salvage, weapon } from "../../../world/gear/things.ts";
import { drive } from "./rig.ts";

const { system, place } = surroundingsOf(beginner("Wren"));
const TOWN = townOf(system, place);
const SHOP = TOWN.buildings.find(({ kind }) => kind === "armourer");
const TERMS = termsAt(TOWN);

const jacket = (wear) => armour("flight-jacket", { wear });
const ASKED = askingPrice(TERMS, weapon("coil-rifle"));

/** The rack has a coil rifle, which is picked out, then a needler and some mag-boots. */
function atCounter(holdings = {}, size = undefined, firstKey = "l", stepOver = () => {}) {
  const wares = [weapon("coil-rifle"), weapon("needler"), armour("mag-boots", { wear: 9 })];
  const stacks = wares.map((item) => ({ item, count: 1 }));
  const racks = [{ system: TOWN.system, place: TOWN.place, fortnight: 0, stacks }];
  const voyage = { ...beginner("Wren"), ...patronWith({ day: 5, racks, ...holdings }) };
  const journey = {
    session: { voyage, touch() {} },
    messages: new MessageStrip([]),
    guide: { stepOver },
  };
  const panel = drive((navigator) => openArmourer({ ...journey, navigator }, TOWN, SHOP), size);
  panel.press(firstKey);
  return { voyage, ...panel };
}

describe.each([
  { width: 120, height: 40 },
  { width: 80, height: 24 },
])("at %j", (size) => {
  test("the counter shows your means, the restocking, and their prices without a ~", () => {
    const screen = atCounter({ worn: [jacket(9)], debt: 30 }, size).screen();
    const mending = mendingPrice(TERMS, jacket(9));
    expect(screen).toContain(`To mend ${mending} cr   Debt 30 cr   You have 1,000 cr`);
    expect(screen).toMatch(/RACK +restocked in 9 days/);
    expect(screen).toMatch(new RegExp(`coil rifle +4.6 +${ASKED}\\b`));
    expect(screen).toMatch(new RegExp(`jacket +${mending} 1.8 +${offerFor(TERMS, jacket(9))} `));
    expect(screen).not.toContain("~");
  });

  test("a newcomer is told the way on, except while esc would only clear a search", () => {
    const { press, screen } = atCounter({}, size, "l", adviceOver);
    expect(screen()).toContain("Press esc to leave the counter and go on.");
    press("/", "n");
    expect(screen()).not.toContain("to leave the counter");
  });

  test("a ware is measured against what you have ready, and says if it is beyond you", () => {
    const screen = atCounter({ credits: ASKED - 7 }, size).screen();
    expect(screen).toContain("Against your rivet gun:");
    expect(screen).toMatch(new RegExp(`They ask +${ASKED} cr`));
    expect(screen).toContain("Too dear: you are 7 cr short.");
  });
});

test("arms in the lockers are listed and marked, and other goods keep their typical price", () => {
  const lockers = [weapon("cleaver"), salvage("jump-coil")];
  const screen = atCounter({ pack: [salvage("hull-plates")], lockers }).screen();
  expect(screen).toMatch(/cleaver \(in your ship\) +1.1 +\d+ /);
  expect(screen).toMatch(/hull plates +12.0 +~90 /);
  expect(screen).not.toContain("jump coil");
});

test("one step too many with b buys nothing", () => {
  expect(atCounter({}, undefined, "b").voyage.credits).toBe(1000);
});

test("the price per kilo is theirs too", () => {
  const panel = atCounter();
  panel.type("3o");
  expect(panel.screen()).toMatch(
    new RegExp(`needler.*\n.*coil rifle +${Math.round(ASKED / 4.6)} `),
  );
});

test("what you buy stays picked out, to be readied at once", () => {
  const panel = atCounter();
  panel.press("b");
  expect(panel.screen()).toContain(`You buy a coil rifle for ${ASKED} credits.`);
  panel.press("w");
  expect(equipped(panel.voyage.gear)).toEqual(["cutting torch", "coil rifle"]);
});

test("what is sent to your ship can be readied once you have made room", () => {
  const panel = atCounter({ pack: [salvage("hull-plates"), armour("plate-cuirass")] });
  panel.press("b");
  expect(panel.screen()).toContain("(in your ship)");
  panel.type("Gm/coil");
  panel.press("enter", "w");
  expect(equipped(panel.voyage.gear)).toContain("coil rifle");
  expect(names(panel.voyage.lockers)).toEqual(["stack of hull plates"]);
});

test("selling and mending reach into the lockers", () => {
  const panel = atCounter({ lockers: [jacket(9)], debt: 5 });
  panel.type("hjjr");
  expect(panel.screen()).toContain("They mend a flight-jacket for");
  panel.press("s");
  expect(panel.screen()).toContain(`${offerFor(TERMS, jacket(0))} credits. Your debt takes 5.`);
  expect(panel.voyage.lockers).toEqual([]);
});

test("mending everything says what you couldn't afford", () => {
  const credits = mendingPrice(TERMS, jacket(9));
  const panel = atCounter({ worn: [jacket(9)], lockers: [jacket(20), jacket(20)], credits });
  panel.press("R");
  expect(panel.screen()).toMatch(/You can't afford to\s+mend\s+2\s+pieces \(\d+ credits\)/);
});

test.each([
  ["s", "isn't yours until you buy it"],
  ["w", "isn't yours until you buy it"],
  ["m", "isn't yours until you buy it"],
  ["Gr", "isn't yours until you buy it"],
  ["b", `They ask ${ASKED} credits, and you are ${ASKED - 1} short.`],
  ["hb", "That is yours already."],
  ["hs", "You would have nothing left to hit with."],
  ["hGs", "They buy only weapons and armour."],
  ["R", "Nothing of yours needs mending."],
])("%s says why not, and changes nothing", (keys, answer) => {
  const panel = atCounter({ credits: 1 });
  const before = structuredClone(panel.voyage);
  panel.type(keys);
  expect(panel.screen()).toContain(answer);
  expect(panel.voyage).toEqual(before);
});

test("the hints and the menu offer the deals that apply", () => {
  const panel = atCounter({ worn: [jacket(9)] });
  expect(panel.hints().slice(0, 3)).toEqual(["b buy", "R mend all", "enter menu"]);
  panel.type("hjj");
  expect(panel.hints().slice(0, 3)).toEqual(["s sell", "r mend", "R mend all"]);
  panel.press("enter");
  expect(panel.screen()).toMatch(/Sell it +\d+ cr.*Mend it +\d+ cr.*Mend all your armour/s);
  panel.press("r", "l", "enter", "enter");
  expect(panel.voyage.credits).toBe(1000 - mendingPrice(TERMS, jacket(9)) - ASKED);
});

test("a held key deals once, and a held enter not at all", () => {
  const panel = atCounter({ pack: [weapon("cleaver"), weapon("pry-bar")] });
  panel.hold("enter", 5);
  expect(panel.voyage.credits).toBe(1000);
  panel.press("esc");
  panel.hold("b", 5);
  expect(panel.voyage.credits).toBe(1000 - ASKED);
  panel.hold("s", 5);
  expect(names(panel.voyage.racks[0].stacks)).toEqual(["needler", "mag-boots", "coil rifle"]);
  expect(panel.voyage.gear.stacks).toHaveLength(5);
});

test("the counter's keys are not the inventory's", () => {
  const keysOf = (table) => Object.values(table).flatMap(({ keys }) => keys);
  expect(keysOf(DEAL_KEYS).filter((key) => keysOf(INVENTORY_KEYS).includes(key))).toEqual([]);
});
