import { expect, mock, test } from "bun:test";
import { Surface } from "../../src/core/surface.ts";
import { Stage } from "../../src/ui/stage.ts";

const key = (name) => ({ type: "key", name, code: name, text: name, phase: "press" }) as const;

test("keys pressed while a scene loads reach that scene, and not the one before", async () => {
  const log = [];
  const sceneCalled = (title) => ({
    title,
    keys: { board: { keys: ["d"], help: "" }, list: { keys: ["l"], help: "" } },
    act: (action) => log.push(`${title}: ${action}`),
    draw() {},
  });
  const stage = new Stage();
  stage.push(sceneCalled("old"));
  const loading = stage.load(async () => stage.push(await Promise.resolve(sceneCalled("new"))));
  stage.press(key("d"), false);
  stage.press(key("l"), false);
  expect(log).toEqual([]);
  await loading;
  stage.press(key("d"), false);
  expect(log).toEqual(["new: board", "new: list", "new: board"]);
});

const WHEEL = { type: "mouse", gesture: "wheelDown", x: 1, y: 1 } as const;

/** A stage that has been drawn, and whose scene does the same for `d`, the wheel and a tick. */
function stageThat(act) {
  const stage = new Stage();
  stage.push({
    title: "Old",
    keys: { down: { keys: ["d"], help: "" } },
    act,
    tick: act,
    draw() {},
  });
  stage.draw(Surface.blank(80, 24));
  return stage;
}

test("while a scene loads the mouse does nothing, and a paste waits for it", async () => {
  const log = [];
  const stage = stageThat(() => log.push("the old scene acted"));
  const field = () => ({ insert: (text) => log.push(text) });
  const scene = { title: "New", keys: {}, act() {}, draw() {}, field };
  const loading = stage.load(async () => stage.push(await Promise.resolve(scene)));
  stage.point(WHEEL);
  stage.paste("pasted");
  await loading;
  expect(log).toEqual(["pasted"]);
});

test.each([
  ["a key", (stage) => stage.press(key("d"), false)],
  ["the mouse", (stage) => stage.point(WHEEL)],
  ["a tick", (stage) => stage.tick()],
])("it knows when %s has been cut short", (_, cause) => {
  const act = mock();
  const stage = stageThat(act);
  cause(stage);
  expect(stage.wasCutShort).toBe(false);
  act.mockImplementation(() => {
    throw new Error("a bug");
  });
  expect(() => cause(stage)).toThrow("a bug");
  expect(stage.wasCutShort).toBe(true);
});
