/** Counts inputs by the screen that got them: by its class of scene, and by its table of keys. */
import { KEY_SCREENS } from "../../../src/ui/key-tables.ts";
import { EVERYWHERE } from "../../../src/ui/panels/keys-panel.ts";
import { isTooSmall } from "../../../src/ui/too-small.ts";
import { originsInSource } from "../../e2e/screens/origins.ts";
import type { Cage } from "./cage.ts";

const TOO_SMALL = "A window that is too small";

const helpIn = (table) => Object.values(table).map(({ help }) => help);
const known = new Map<string, string[]>();

export function everyScreen(): string[] {
  const classes = originsInSource().filter((origin) => !origin.includes(":"));
  return [TOO_SMALL, ...KEY_SCREENS.map(({ title }) => title), ...classes];
}

/** The screens of `everyScreen` that an input would go to now. */
export function screensOn({ terminal, top }: Cage): string[] {
  if (isTooSmall(terminal)) return [TOO_SMALL];
  const signature = `${top.constructor.name} ${helpIn(top.keys)}`;
  if (!known.has(signature)) known.set(signature, screensOf(top));
  return known.get(signature);
}

function screensOf(scene): string[] {
  const offered = new Set(helpIn({ ...EVERYWHERE, ...scene.keys }));
  const tables = KEY_SCREENS.filter(({ keys }) => helpIn(keys).every((help) => offered.has(help)));
  return [scene.constructor.name, ...tables.map(({ title }) => title)];
}

export function addTo(counts: Record<string, number>, name: string, count = 1) {
  counts[name] = (counts[name] ?? 0) + count;
}
