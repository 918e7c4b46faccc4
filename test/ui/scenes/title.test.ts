import { afterEach, expect, mock, spyOn, test } from "bun:test";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Surface } from "../../../src/core/surface.ts";
import { Saves } from "../../../src/store/saves.ts";
import { Characters } from "../../../src/ui/characters.ts";
import { Router } from "../../../src/ui/router.ts";
import { TitleScene } from "../../../src/ui/scenes/title/title.ts";
import { Stage } from "../../../src/ui/stage.ts";
import { beginner, savesIn } from "../../e2e/careers.ts";
import { cleanUp, makeHome } from "../../e2e/harness.ts";

afterEach(() => {
  mock.restore();
  return cleanUp();
});

function titleWithCharacter() {
  const folder = savesIn(makeHome());
  new Saves(folder).create(beginner("Ada")).close();
  const stage = new Stage();
  const characters = new Characters(new Saves(folder), () => {});
  const keyboard = { heldKeys: () => true, isDown: () => false };
  const title = new TitleScene(stage, characters, keyboard, { problems: [] }, () => {});
  title.draw(Surface.blank(80, 23));
  const carryOn = spyOn(Router.prototype, "carryOn");
  return { folder, title, carryOn };
}

test("the title rehearses carrying on without locking or writing anything", () => {
  const { folder, title, carryOn } = titleWithCharacter();
  const files = () =>
    readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
  const before = files();
  for (const _ of title.workAhead()) expect(files()).toEqual(before);
  expect(carryOn).toHaveBeenCalledTimes(1);
  expect(files()).toEqual(before);
});

test("a character who would crash the game doesn't crash the title", () => {
  const { title, carryOn } = titleWithCharacter();
  carryOn.mockImplementation(() => {
    throw new Error("a bug");
  });
  expect(() => [...title.workAhead()]).not.toThrow();
  expect(carryOn).toHaveBeenCalledTimes(1);
});
