import { describe, expect, test } from "bun:test";
import { span } from "../../src/core/spans.ts";
import { Surface } from "../../src/core/surface.ts";
import { DEFAULT_SETTINGS } from "../../src/store/settings/settings.ts";
import { Loop } from "../../src/ui/loop.ts";
import { MenuPanel } from "../../src/ui/panels/menu-panel.ts";
import { ReadingPanel } from "../../src/ui/panels/reading-panel.ts";
import { offerPointer } from "../../src/ui/pointer.ts";
import { FLIGHT_KEYS } from "../../src/ui/scenes/flight/keys.ts";
import { Stage } from "../../src/ui/stage.ts";
import { mouseOn } from "./pointing.ts";

const SIZE = { width: 80, height: 24 };
const CORNER = { x: 1, y: 1 };
const KEYS = {
  north: { keys: ["up"], help: "", hint: "move", shown: "←↑↓→" },
  south: { keys: ["down"], help: "" },
  fire: { keys: ["f"], help: "", hint: "fire" },
  menu: { keys: ["esc"], help: "", hint: "menu" },
};

/** A stage with a place on it that notes all that it is asked. */
function staged(settings = {}, keys = KEYS) {
  const stage = new Stage({ ...DEFAULT_SETTINGS, ...settings });
  const log = [];
  const place = {
    title: "Place",
    keys,
    draws: 0,
    act: (action) => log.push(action),
    interrupt: () => place.isTravelling && log.push("stopped") > 0,
    draw(screen) {
      place.draws++;
      const view = screen.part({ x: 1, y: 1, width: 10, height: 10 });
      offerPointer(view, { click: ({ x, y }) => place.clicked(x, y) });
    },
    clicked: (x, y) => log.push(`${x},${y}`),
  };
  stage.push(place);
  const rows = () => {
    const screen = Surface.blank(SIZE.width, SIZE.height);
    stage.draw(screen);
    return screen.rows();
  };
  const choices = ["Ash", "Birch", "Cedar"].map((label) => ({
    label,
    choose: () => log.push(label),
  }));
  const openMenu = () => stage.push(new MenuPanel(stage, { title: "Trees", choices }));
  return {
    stage,
    place,
    log,
    rows,
    openMenu,
    screen: () => rows().join("\n"),
    ...mouseOn(stage, SIZE),
  };
}

describe("the stage", () => {
  test("a click stops a trip and does its own work, and a right click only stops it", () => {
    const { place, log, click, rightClick } = staged();
    rightClick(CORNER);
    place.isTravelling = true;
    click({ x: 3, y: 4 });
    rightClick(CORNER);
    expect(log).toEqual(["menu", "stopped", "2,3", "stopped"]);
  });

  test("the wheel never walks", () => {
    const { log, wheelUp, wheelDown } = staged();
    expect([wheelUp(CORNER), wheelDown(CORNER), log]).toEqual([false, false, []]);
  });

  test("a click outside a panel closes it and no more; one on its edge does nothing", () => {
    const { log, openMenu, click, screen } = staged();
    openMenu();
    click("TREES");
    expect(screen()).toContain("TREES");
    click(CORNER);
    expect(screen()).not.toContain("TREES");
    expect(log).toEqual([]);
  });

  test.each([{ mouse: false }, { screenReader: true }])("nothing happens with %j", (settings) => {
    const { log, click, rightClick } = staged(settings);
    click(CORNER);
    rightClick(CORNER);
    expect(log).toEqual([]);
  });
});

describe("panels", () => {
  test("hovering picks out, the wheel stops at the end, and a click chooses", () => {
    const { log, openMenu, hover, click, wheelDown, screen } = staged();
    openMenu();
    expect([hover("Birch"), hover("irch")]).toEqual([true, false]);
    expect(screen()).toContain("▸ Birch");
    wheelDown(CORNER);
    wheelDown(CORNER);
    expect(screen()).toContain("▸ Cedar");
    click("Ash");
    expect(log).toEqual(["Ash"]);
  });

  test("text scrolls by the wheel from anywhere, and by its bar", () => {
    const { stage, wheelDown, click, rows, screen } = staged();
    const lines = Array.from({ length: 100 }, (_, index) => [span(`line ${index}.`, 0xffffff)]);
    stage.push(new ReadingPanel(stage, { title: "Log", lines, width: 40 }));
    wheelDown(CORNER);
    expect(screen().match(/line \d+/)[0]).toBe("line 3");
    const y = rows().findLastIndex((row) => row.includes("│"));
    click({ x: rows()[y].indexOf("│"), y });
    expect(screen()).toContain("line 99.");
  });
});

describe("the line of keys", () => {
  test("each hint is a button, and each arrow its own", () => {
    const { log, click, screen } = staged();
    for (const text of ["fire", "↓", "menu", "? keys"]) click(text);
    expect(log).toEqual(["fire", "south", "menu"]);
    expect(screen()).toContain("KEYS: PLACE");
  });

  test.each([
    [4, "  ←↑↓→ move   a action   b action   c action   d action   esc menu      ? keys"],
    [5, " ←↑↓→ move  a action  b action  c action  d action  e action  esc menu   ? keys"],
    [6, "  a action  b action  c action  d action  e action  f action  esc menu  ? keys"],
    [8, "  a action  b action  c action  d action  e action  f action  esc menu  ? keys"],
  ])("with %i more hints, it tightens before it drops any", (count, expected) => {
    const more = [..."abcdefgh"]
      .slice(0, count)
      .map((key) => [key, { keys: [key], hint: "action" }]);
    const { rows } = staged(
      {},
      { north: KEYS.north, ...Object.fromEntries(more), menu: KEYS.menu },
    );
    expect(rows().at(-1)).toBe(expected);
  });
});

test("in flight at 80 columns, the arrows share a hint to leave room for the laser", () => {
  const { land, board, ...keys } = FLIGHT_KEYS;
  expect(staged({}, keys).rows().at(-1)).toMatch(/←↑↓→.* space laser/);
});

describe("the loop", () => {
  async function looping() {
    const rig = staged();
    const display = {
      ...SIZE,
      isReady: true,
      frames: 0,
      configure() {},
      setTyping() {},
      show: () => display.frames++,
      listen: (listener) => Object.assign(display, { listener }),
    };
    const loop = new Loop(display, {});
    rig.stage.onChange(() => loop.sceneChanged());
    loop.play(rig.stage);
    await new Promise(setImmediate);
    rig.place.clicked = rig.openMenu;
    const send = (gesture, x, y) => display.listener.input({ type: "mouse", gesture, x, y });
    return { ...rig, display, send };
  }

  test("the second of two clicks in one read falls on what the first opened", async () => {
    const { log, send } = await looping();
    send("click", 1, 1);
    send("click", 20, 12);
    expect(log).toEqual(["Birch"]);
  });

  test("a double click doesn't reach what its first half opened", async () => {
    const { send, screen } = await looping();
    send("click", 1, 1);
    send("click", 1, 1);
    expect(screen()).toContain("TREES");
  });

  test("idle motion draws nothing, and a burst draws once", async () => {
    const { place, display, send, screen } = await looping();
    for (let x = 0; x < 80; x++) send("move", x, 5);
    await new Promise(setImmediate);
    expect([place.draws, display.frames]).toEqual([1, 1]);
    send("click", 1, 1);
    await new Promise(setImmediate);
    for (let y = 0; y <= 13; y++) send("move", 20, y);
    await new Promise(setImmediate);
    expect([place.draws, display.frames]).toEqual([3, 3]);
    expect(screen()).toContain("▸ Cedar");
  });
});
