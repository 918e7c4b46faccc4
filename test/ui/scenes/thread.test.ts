import { expect, test } from "bun:test";
import { Surface } from "../../../src/core/surface.ts";
import { soughtPiece } from "../../../src/game/thread/state.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { showEnding } from "../../../src/ui/scenes/thread/ending.ts";
import { ORRERY_MARKS } from "../../../src/ui/scenes/thread/marks.ts";
import { ORRERY_PAGE } from "../../../src/ui/scenes/thread/page.ts";
import { reportInWords } from "../../../src/ui/widgets/report.ts";
import { followUntil } from "../../game/thread/seeker.ts";

const fresh = () => newVoyage("2", { name: "Ilse", people: "high-house", ship: "Tin Heron" });
const isDone = ({ step }) => step === "done";

function endingOf(voyage, settings) {
  const scenes = [];
  showEnding({ settings, push: (scene) => scenes.push(scene), pop: () => scenes.pop() }, voyage);
  return scenes;
}

test("the journal has whole words for every step", () => {
  followUntil(fresh(), isDone, (voyage) => {
    const entries = ORRERY_PAGE.sections(voyage).flatMap((section) => section.entries);
    const words = entries.flatMap((entry) => reportInWords(entry.detail())).join(" ");
    expect(words).not.toMatch(/^$|undefined|null|NaN|[{}]/);
  });
});

test("a riddle marks every star of its sign, and gives none away", () => {
  const voyage = followUntil(fresh(), ({ command }) => command?.type === "buyReading");
  const { stars } = soughtPiece(voyage).sky.sign;
  const marks = stars.map((system) => ORRERY_MARKS.read(voyage)({ system }));
  expect(marks).toEqual(stars.map(() => expect.stringMatching(/^A star of the /)));
});

test("the ending is still under reduced motion, and every page is shown whole and spoken", () => {
  const voyage = followUntil(fresh(), isDone);
  expect(endingOf(voyage, {})[0].isMoving()).toBe(true);
  const scenes = endingOf(voyage, { reducedMotion: true });
  const [scene] = scenes;
  expect(scene.isMoving()).toBe(false);
  const spoken = [];
  while (scenes.length > 0) {
    const screen = Surface.blank(80, 23);
    scene.draw(screen);
    spoken.push(scene.narrate().status[1]);
    expect(screen.rows().join(" ").replace(/ +/g, " ")).toContain(spoken.at(-1));
    scene.act("next", { name: "enter", isRepeat: false });
  }
  expect(spoken.slice(1, -1)).toEqual(voyage.thread.epilogue.map(({ text }) => text));
});
