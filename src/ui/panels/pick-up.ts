import { kilograms } from "../../core/words.ts";
import type { Holdings, ItemCommand } from "../../game/items/commands.ts";
import { spareGrams } from "../../game/items/handling.ts";
import { stackGrams } from "../../world/gear/describe.ts";
import type { Navigator } from "../scene.ts";
import { stackLabel } from "../words/labels.ts";
import { type Choice, MenuPanel } from "./menu-panel.ts";

/** Picks up the one thing underfoot, or asks which of several. */
export function pickUp(
  navigator: Navigator,
  { floor = [], gear }: Holdings,
  perform: (command: ItemCommand) => void,
): void {
  const take = (index: number) => perform({ type: "take", index, count: floor[index]?.count ?? 1 });
  if (floor.length <= 1) {
    take(0);
    return;
  }
  const choices = floor.map(
    (stack, index): Choice => ({
      label: stackLabel(stack),
      note: kilograms(stackGrams(stack)),
      choose: () => take(index),
    }),
  );
  const takeAll = () => {
    for (let index = floor.length - 1; index >= 0; index--) take(index);
  };
  const text = [`You have room for ${kilograms(spareGrams(gear))}.`];
  const everything = { label: "Everything", key: "g", choose: takeAll };
  navigator.push(
    new MenuPanel(navigator, { title: "Pick up", text, choices: [...choices, everything] }),
  );
}
