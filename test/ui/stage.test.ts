import { expect, test } from "bun:test";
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
