/** The words that differ between a wreck and a ruin. */
import { isRuin, type WreckOrRuin } from "../../world/ruin/ruin.ts";

const WRECK = {
  title: "Aboard a wreck",
  log: "ship's log",
  logs: "logs",
  unread: "Unread log",
  reread: "Reread the ship's log",
  entry: "Entry",
  abandon: "Abandon ship",
  stay: "Stay aboard",
  leave: "Leave the wreck?",
};

const RUIN: typeof WRECK = {
  title: "In a ruin",
  log: "inscription",
  logs: "read",
  unread: "Unread inscription",
  reread: "Reread the inscriptions",
  entry: "Inscription",
  abandon: "Call for rescue",
  stay: "Stay below",
  leave: "Leave the ruin?",
};

export function wordsFor(premises: WreckOrRuin): typeof WRECK {
  return isRuin(premises) ? RUIN : WRECK;
}
