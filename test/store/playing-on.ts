/** Playing whatever is on a stage by its own keys, with no terminal under it. */
import { Dice } from "../../src/core/dice.ts";
import { Surface } from "../../src/core/surface.ts";
import { printable } from "../../src/core/text.ts";
import { Stage } from "../../src/ui/stage.ts";

const WINDOW = { width: 80, height: 24 };
const NONSENSE = /NaN|undefined|\[object /;
const UNDERMOST = { title: "Title", keys: {}, act() {}, draw() {} };

export function emptyStage(settings = undefined) {
  const stage = new Stage(settings);
  stage.push(UNDERMOST);
  return stage;
}

/** Throws if the screen can't be drawn or told, or shows what no player should see. */
export function look(stage) {
  const screen = Surface.blank(WINDOW.width, WINDOW.height);
  stage.draw(screen);
  const told = JSON.stringify(stage.scenes.at(-1).narrate?.() ?? "");
  const bad = screen.rows().find((row) => NONSENSE.test(row) || row !== printable(row));
  if (bad || /NaN|\\u001b/.test(told)) throw new Error(`the screen shows: ${bad ?? told}`);
}

export function press(stage, name) {
  const text = [...name].length === 1 ? name : "";
  stage.press({ type: "key", name, code: name, text, phase: "press" }, false);
  if (stage.isMoving()) stage.tick();
}

/** Presses some of each scene's keys, and looks after each. */
export function playOn(stage, seed, presses) {
  const dice = Dice.at(seed, "keys");
  look(stage);
  for (let count = 0; count < presses && stage.scenes.length > 1; count++) {
    const keys = Object.values(stage.scenes.at(-1).keys).flatMap(({ keys }) => keys[0] ?? []);
    press(stage, dice.pick([...keys, "esc"]));
    look(stage);
  }
}
