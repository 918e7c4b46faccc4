/** What must hold whatever the monkey has done. Each check throws if it doesn't. */
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, encode } from "../../../src/store/format.ts";
import { MINE_KEEPING } from "../../../src/store/runs/mines.ts";
import { Runs } from "../../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { Saves } from "../../../src/store/saves.ts";
import { PAUSE_KEYS } from "../../../src/ui/panels/pause-menu.ts";
import { Preferences } from "../../../src/ui/preferences.ts";
import type { Cage } from "./cage.ts";

/** The monkey can pile up panels, and each takes a key or two to close. */
const MOST_KEYS_OUT = 60;
/** Milliseconds between those keys: too long for one to be taken for a repeat. */
const KEY_GAP = 250;
/** What a value looks like that was never meant to be shown. */
const LEAK = /undefined|\bNaN\b|Infinity|\[object |[^\P{Cc}\n]/u;

/** `esc`, and the menu's way out, lead to the title; or out of a game that has no title under it. */
export async function checkWayOut(cage: Cage) {
  const passed = [];
  cage.terminal.flush();
  await cage.wait(KEY_GAP);
  while (!cage.hasQuit && cage.top.title !== "Title") {
    if (passed.length === MOST_KEYS_OUT) throw new Error(`no way out: ${passed.join(" > ")}`);
    passed.push(cage.top.title);
    cage.terminal.tap(cage.top.title === "Paused" ? PAUSE_KEYS.quit.keys[0] : "esc");
    await cage.wait(KEY_GAP);
  }
}

export function checkPicture({ text }: Cage) {
  const [leak] = LEAK.exec(text) ?? [];
  if (leak) throw new Error(`the screen shows ${JSON.stringify(leak)}`);
}

/** The game saves, and no file is at fault that wasn't among the `known` to begin with. */
export function checkFiles(cage: Cage, known: Set<string>) {
  cage.save();
  const fresh = faultsInFiles().difference(known);
  if (fresh.size > 0) throw new Error([...fresh].join(" "));
}

export function faultsInFiles(): Set<string> {
  const saves = new Saves();
  const paths = saves.list().map(({ id }) => join(saves.folder, `${id}.json`));
  return new Set([
    ...paths.flatMap((path) => faultInSave(path) ?? []),
    ...[MINE_KEEPING, VAULT_KEEPING].flatMap((keeping) => new Runs(keeping).list().problems),
    ...new Preferences().problems.map((problem) => problem.replace(/\d+/g, "N")),
  ]);
}

/** A save must load as all that was written. */
function faultInSave(path: string): string | undefined {
  const bytes = readFileSync(path);
  const { kind, cause, notices, isCrawlLost, voyage, playedAt } = decode(bytes);
  if (kind !== "save") return `${path} is ${kind}: ${cause}`;
  if (isCrawlLost || notices.length > 0) return `${path} loses its crawl, or more: ${notices}`;
  deepStrictEqual(JSON.parse(encode(voyage, playedAt)), JSON.parse(bytes));
  return undefined;
}
