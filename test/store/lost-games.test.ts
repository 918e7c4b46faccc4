/** A wreck or a hired frame that is damaged, in a save that is otherwise sound. */
import { afterEach, expect, test } from "bun:test";
import { remainsOf } from "../../src/game/crawl/remains.ts";
import { followTipOff, playAboard } from "../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../src/game/voyage/play.ts";
import { landAt } from "../game/delves/frames.ts";
import { boarded, decodeEdited, edit, removeScratch, shelved } from "./shelf.ts";

afterEach(removeScratch);

function linked(game) {
  const { voyage } = landAt(game);
  playVoyage(voyage, { type: "hireFrame" });
  const spoil = (json) => Object.assign(json.delves.frames[game].progress, { hero: "gone" });
  return { ...shelved(voyage), frame: voyage.delves.frames[game], spoil };
}

test.each(["mines", "vault"])("a damaged frame in the %s comes back from the kept copy", (game) => {
  const { saves, id, main, frame, spoil } = linked(game);
  edit(main, spoil);
  const { voyage, notices } = saves.open(id);
  expect(notices).toEqual([`${id}.json was damaged, so the kept copy was loaded.`]);
  expect(voyage.delves.link).toBe(game);
  expect(voyage.delves.frames[game].progress).toEqual(frame.progress);
});

test("a frame that is damaged in both is lost, and the later save plays on", () => {
  const { saves, id, main, copy, spoil } = linked("mines");
  for (const path of [main, copy]) edit(path, spoil);
  const { voyage, notices } = saves.open(id);
  expect(notices).toEqual(["The hired frame Tester Mk 1 was damaged, and is lost."]);
  expect(voyage).toMatchObject({ credits: 200, delves: { link: null, frames: { mines: null } } });
});

test("a wreck whose crawl was lost isn't replaced by the next that you leave", () => {
  const before = boarded();
  before.wrecks.push({ id: "1/1", system: 1, lastDay: 99, remains: remainsOf(before.crawl) });
  before.boardedId = "1/1";
  const { voyage } = decodeEdited(before, (json) => Object.assign(json.crawl, { turn: -1 }));
  followTipOff(voyage);
  playAboard(voyage, { type: "abandon" });
  expect(voyage.wrecks).toEqual(before.wrecks);
});
