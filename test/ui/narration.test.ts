import { expect, test } from "bun:test";
import { cityOf } from "../../src/game/trade/shops.ts";
import { openArmourer } from "../../src/ui/panels/inventory/armourer.ts";
import { MenuPanel } from "../../src/ui/panels/menu-panel.ts";
import { CreationScene } from "../../src/ui/scenes/creation/creation.ts";
import { openSheet } from "../../src/ui/scenes/sheet/sheet.ts";
import { openCounter } from "../../src/ui/scenes/shops/open.ts";
import { MessageStrip } from "../../src/ui/widgets/message-strip.ts";
import { townOf } from "../../src/world/town/town.ts";
import { veteran } from "../e2e/careers.ts";
import { customer } from "../game/trade/customers.ts";

/** What the scene that `open` pushes has the focus on, after some actions. */
function focusAfter(open, ...actions) {
  const scenes = [];
  open(scenes);
  const [scene] = scenes;
  for (const action of actions) {
    scene.narrate();
    scene.act(action, { name: action, isRepeat: false });
  }
  const { items, focus, detail = [] } = scene.narrate();
  return [items[focus], ...detail].join(". ");
}

function shop(kind, open = openCounter) {
  const voyage = customer(1500);
  Object.assign(voyage.ship, { fuel: 1, ore: { iron: 12 } });
  const { system, place } = cityOf(voyage);
  const town = townOf(system, place);
  const building = town.buildings.find((each) => each.kind === kind);
  const journey = {
    session: { voyage },
    messages: new MessageStrip([]),
    keyboard: { heldKeys: () => true },
    guide: { stepOver() {} },
  };
  return (navigator) => open({ ...journey, navigator }, town, building);
}

test("a counter's figures are told with their units, and without glyphs", () => {
  expect(focusAfter(shop("broker"), "down")).toMatch(
    /^iron, \d+ credits a ton, .*you have 12 tons, worth \d+\. They pay/,
  );
  expect(focusAfter(shop("doctor"))).toMatch(/^a medpatch, \d+ cr\. Closes wounds/);
});

test("the inventory tells how the thing picked out compares with your own", () => {
  expect(focusAfter(shop("armourer", openArmourer), "beside")).toMatch(
    /Against your .*Damage \d+ to \d+, (better|worse) than \d+ to \d+/,
  );
});

test("a menu names each choice's key", () => {
  const choices = [{ label: "Stay" }, { label: "Mend all", note: "8 cr", key: "R" }];
  const open = (navigator) => navigator.push(new MenuPanel(navigator, { title: "", choices }));
  expect(focusAfter(open, "down")).toBe("Mend all, 8 cr, key capital R");
});

test("scrolling the character sheet moves the focus a line at a time", () => {
  const open = (navigator) => openSheet(navigator, { voyage: veteran("Ilse") });
  expect([focusAfter(open), focusAfter(open, "down")]).toEqual(["Ilse", "Drift salvager"]);
});

test("the form tells the line that is being typed on", () => {
  const open = (navigator) => navigator.push(new CreationScene(navigator, () => {}, "1312"));
  expect(focusAfter(open, "up")).toBe("Universe: 1312");
});
