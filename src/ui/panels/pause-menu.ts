import type { Navigator } from "../scene.ts";
import { openSheet } from "../scenes/sheet/sheet.ts";
import type { Session } from "../session.ts";
import type { Text } from "../widgets/column.ts";
import { type Choice, MenuPanel } from "./menu-panel.ts";

/** The `esc` menu: the same everywhere, with whatever else the place offers at its foot, and `text` at its head. */
export function showPauseMenu(
  navigator: Navigator,
  session: Session,
  local: readonly Choice[],
  text: readonly Text[] = [],
): void {
  const choices: Choice[] = [
    { label: "Carry on" },
    { label: "Character sheet", key: "c", choose: () => openSheet(navigator, session) },
    { label: "Save and quit to the title", key: "q", choose: () => navigator.toTitle() },
    ...local,
  ];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text, choices }));
}
