import type { KeyTable } from "../../keys.ts";
import { SCROLL_KEYS } from "../../widgets/scroll.ts";

const TOPIC = "Turn to the previous or the next topic";
const MATCH = "Go to the next or the previous match";
const LINK = "Pick out the next or the previous link";

// biome-ignore format: each binding reads best as one line
export const MANUAL_KEYS = {
  ...SCROLL_KEYS,
  previousTopic: { keys: ["left", "h"], help: TOPIC, hint: "topic", shown: "←→" },
  nextTopic: { keys: ["right", "l"], help: TOPIC },
  search: { keys: ["/"], help: "Search every topic", hint: "search" },
  nextMatch: { keys: ["n"], help: MATCH, hint: "next match" },
  previousMatch: { keys: ["N"], help: MATCH },
  follow: { keys: ["enter"], help: "Follow the link that is picked out", hint: "follow" },
  nextLink: { keys: ["tab"], help: LINK, hint: "links" },
  previousLink: { keys: ["shift+tab"], help: LINK },
  back: { keys: ["backspace"], help: "Go back to where you followed a link from", hint: "back" },
  close: { keys: ["esc", "q"], help: "Close the manual", hint: "close" },
} as const satisfies KeyTable;

/** What works while a search is being typed. */
export const MANUAL_SEARCH_KEYS = {
  up: { keys: ["up"], help: "Pick out a match", hint: "choose", shown: "↑↓" },
  down: { keys: ["down"], help: "Pick out a match" },
  go: { keys: ["enter"], help: "Read it", hint: "read" },
  cancel: { keys: ["esc"], help: "Clear the search", hint: "clear" },
} as const satisfies KeyTable;
