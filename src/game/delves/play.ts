import { refuse, type VoyageEvent } from "../voyage/commands.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { DelveCommand } from "./commands.ts";
import { delveHere, giveUpFrame, hireFrame, linkFrame } from "./hiring.ts";
import { dropLink } from "./reckoning.ts";

const RULES = { hireFrame, linkFrame, giveUpFrame, dropLink };

export function playDelve(voyage: Voyage, command: DelveCommand): VoyageEvent[] {
  const site = delveHere(voyage);
  return site ? RULES[command.type](voyage, site) : refuse("noDelve");
}
