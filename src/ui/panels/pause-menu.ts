import { actAnywhere } from "../anywhere.ts";
import type { Journey } from "../journey.ts";
import type { Binding, KeyTable } from "../keys.ts";
import { openSheet } from "../scenes/sheet/sheet.ts";
import type { Text } from "../widgets/column.ts";
import { type Choice, MenuPanel } from "./menu-panel.ts";

export const PAUSE_KEYS = {
  sheet: { keys: ["c"], help: "Character sheet" },
  journal: { keys: ["q"], help: "Journal" },
  almanac: { keys: ["a"], help: "Almanac" },
  manual: { keys: ["m"], help: "Manual" },
  settings: { keys: ["S"], help: "Settings" },
  quit: { keys: ["Q"], help: "Save and quit to the title" },
} as const satisfies KeyTable;

/** The `esc` menu: the same everywhere, with whatever else the place offers at its foot, and `text` at its head. */
export function showPauseMenu(
  journey: Journey,
  local: readonly Choice[],
  text: readonly Text[] = [],
): void {
  const { navigator, session } = journey;
  const choices: Choice[] = [
    { label: "Carry on" },
    choiceFor(PAUSE_KEYS.sheet, () => openSheet(navigator, session)),
    choiceFor(PAUSE_KEYS.journal, () => actAnywhere("journal", journey)),
    choiceFor(PAUSE_KEYS.almanac, () => actAnywhere("almanac", journey)),
    choiceFor(PAUSE_KEYS.manual, () => navigator.showManual()),
    choiceFor(PAUSE_KEYS.settings, () => navigator.showSettings()),
    choiceFor(PAUSE_KEYS.quit, () => saveAndQuit(journey)),
    ...local,
  ];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text, choices }));
}

/** The title tells the player that they can go, so the disk is waited for first. */
function saveAndQuit({ navigator, session }: Journey): void {
  session.save();
  navigator.toTitle();
}

export function choiceFor({ help, keys }: Binding, choose: () => void): Choice {
  return { label: help, key: keys[0], choose };
}
