import type { Navigator } from "../scene.ts";
import type { Text } from "../widgets/column.ts";
import { MenuPanel } from "./menu-panel.ts";

/** A question before something that can't be undone. */
interface Confirmation {
  title: string;
  text: readonly Text[];
  /** What the two answers are called. */
  no: string;
  yes: string;
}

/** No comes first, so that no number of presses of one key can say yes. */
export function askToConfirm(
  navigator: Navigator,
  { title, text, no, yes }: Confirmation,
  choose: () => void,
): void {
  const choices = [
    { label: no, key: "n" },
    { label: yes, key: "y", choose },
  ];
  navigator.push(new MenuPanel(navigator, { title, text, choices }));
}
