/** Choosing where the autopilot is to go. */
import type { Destination } from "../../../game/flight/autopilot.ts";
import type { Choice, Menu } from "../../panels/menu-panel.ts";
import { omenLine } from "../../words/omens.ts";
import type { Lookout } from "./lookout.ts";

const SHORTCUTS = "123456789";
/** Mining goes to and fro between these two, so their keys never change. */
const MINING_SHORTCUTS: Partial<Record<Destination["type"], string>> = { rock: "r", ore: "o" };

export function autopilotMenu(lookout: Lookout, engage: (destination: Destination) => void): Menu {
  const choices = lookout.destinations().map((destination, index): Choice => {
    const [label, distance] = lookout.rowFor(destination);
    const key = MINING_SHORTCUTS[destination.type] ?? SHORTCUTS[index];
    return {
      label: [...label, ...lookout.remarkOn(destination)],
      note: distance,
      choose: () => engage(destination),
      ...(key && { key }),
    };
  });
  const title = "Autopilot";
  const { omen } = lookout.portents;
  const text = [...(omen ? [omenLine(omen)] : []), "Any flying key takes back control."];
  if (choices.length > 0) return { title, text, choices };
  return { title, text: ["There is nothing here to fly to."], choices: [{ label: "Close" }] };
}
