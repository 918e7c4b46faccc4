/** The menu of places to go to. */
import { counted } from "../../core/words.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import type { Navigator } from "../scene.ts";
import type { Stop } from "./place.ts";

/** For stops that have no letter of their own, or whose letter is taken. */
const SPARE_KEYS = [..."123456789fimnqruvwz"];

/** Of stops that want the same key, the first gets it. */
export function showGoTo<Command, Event>(
  navigator: Navigator,
  stops: readonly Stop<Command, Event>[],
  go: (stop: Stop<Command, Event>) => void,
  chooseCell: () => void,
): void {
  const spare = [...SPARE_KEYS];
  const choices: Choice[] = [];
  for (const stop of stops) {
    const { label, key: wanted, steps } = stop;
    const key = wanted && !choices.some((choice) => choice.key === wanted) ? wanted : spare.shift();
    const note = steps === 0 ? "here" : counted(steps, "step");
    choices.push({ label, key, note, choose: () => go(stop) });
  }
  choices.push({ label: "Any cell you have seen", key: "x", choose: chooseCell });
  navigator.push(new MenuPanel(navigator, { title: "Go to", choices }));
}
