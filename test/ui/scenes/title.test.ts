import { afterEach, expect, mock, spyOn, test } from "bun:test";
import { readdirSync, readFileSync, statSync } from "node:fs";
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
  stage.push(title);
  title.draw(Surface.blank(80, 23));
  const carryOn = spyOn(Router.prototype, "carryOn");
  return { folder, stage, characters, keyboard, title, carryOn };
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

test("saving and quitting has the character on the disk before the title is back", () => {
  const { folder, stage, characters, title } = titleWithCharacter();
  const { id } = characters.latest;
  title.act("carryOn");
  characters.open(id).session.voyage.credits = 4321;
  for (const name of ["esc", "Q"]) stage.press({ name, text: "" }, false);
  expect(stage.scenes).toEqual([title]);
  expect(JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8")).credits).toBe(4321);
});

test("a screen reader is told nothing new when the terminal says that it has held keys", () => {
  const { keyboard, title } = titleWithCharacter();
  const afterwards = title.narrate();
  keyboard.heldKeys = () => false;
  expect(title.narrate()).toEqual(afterwards);
});
