/**
 * Takes the tours from source, where the drawing can be watched, to learn what each stop shows. It
 * runs as a program of its own, since a game remembers things for as long as its process lives.
 */
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { THEME } from "../../../src/art/theme.ts";
import { Surface } from "../../../src/core/surface.ts";
import { adaptFrame } from "../../../src/ui/display/adapt.ts";
import type { KeyTable } from "../../../src/ui/keys.ts";
import type { Stage } from "../../../src/ui/stage.ts";
import { untilIdle } from "../../bots/monkey/clock.ts";
import { ENGINE_TUNING, makeHome } from "../harness.ts";
import { type Audit, audit } from "./audit.ts";
import { originsOf, traceOpenings } from "./origins.ts";
import { furnish, inputsOf, MODES, type Mode, modesOf, SIZES, type Tour } from "./tour.ts";
import { TOURS } from "./tours.ts";
import { startWithoutTerminal } from "./understudy.ts";

const TERMINAL = { TERM: "xterm-256color", COLORTERM: "truecolor" };
/** A scene that hasn't come to rest after this many ticks never will. */
const MOST_TICKS = 300;

/** Only a picture is audited. */
export interface View extends Partial<Audit> {
  size: { width: number; height: number };
  /** The whole screen, as a terminal should have it. */
  rows: string[];
}

export interface Visit {
  name: string;
  keys: string;
  sign: string;
  /** The title of the scene at this stop, and its keys. */
  title: string;
  table: KeyTable;
  /** Its classes, and the lines of source that opened it. */
  origins: string[];
  /** One for each size, starting with the size that the last stop ended at. */
  views: View[];
}

/** Each tour's visits: by mode, and then by title. */
export type Rehearsals = Record<Mode, Record<string, Visit[]>>;

export async function rehearse(): Promise<Rehearsals> {
  const home = makeHome();
  const command = [process.execPath, import.meta.path, home];
  // A tail call would leave no trace of the line that opened a scene.
  const env = { HOME: home, BUN_JSC_useTailCalls: "0", ...ENGINE_TUNING, ...TERMINAL };
  const child = Bun.spawn(command, { env, stderr: "inherit" });
  const report = await child.stdout.text();
  if ((await child.exited) !== 0) throw new Error("The rehearsal failed.");
  return JSON.parse(report);
}

async function take(tour: Tour, mode: Mode, home: string): Promise<Visit[]> {
  furnish(home, tour, mode);
  const { stage, save } = await startWithoutTerminal(home, tour);
  const visits: Visit[] = [];
  for (const [index, [name, keys, sign]] of tour.stops.entries()) {
    for (const input of inputsOf(keys)) send(stage, input);
    await untilIdle();
    settle(stage, name);
    const sizes = index % 2 === 0 ? SIZES : SIZES.toReversed();
    const views = sizes.map((size) => viewOf(stage, size, mode));
    const top = topOf(stage);
    visits.push({
      name,
      keys,
      sign,
      title: top.title,
      table: top.keys,
      origins: originsOf(top),
      views,
    });
  }
  save();
  for (const entry of readdirSync(home)) rmSync(join(home, entry), { recursive: true });
  return visits;
}

/** The game's timers only put off saving, which no screen shows. */
function waitForNoTimer() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (...call) => setTimeout(...call).unref();
}

function topOf(stage) {
  return stage.scenes.at(-1);
}

function send(stage: Stage, { key, pasted, click }) {
  if (click) return stage.point({ type: "mouse", gesture: "click", ...click });
  if (pasted) return stage.paste(pasted);
  const text = [...key].length === 1 ? key : "";
  stage.press({ type: "key", name: key, code: key, text, phase: "press" }, false);
}

function settle(stage: Stage, name: string) {
  for (let ticks = 0; stage.isMoving(); ticks++) {
    if (ticks === MOST_TICKS) throw new Error(`"${name}" never comes to rest`);
    stage.tick();
  }
}

function viewOf(stage: Stage, size, mode: Mode): View {
  const screen = Surface.blank(size.width, size.height);
  screen.fill(THEME.space);
  const report = mode === "picture" ? drawAudited(stage, screen) : undefined;
  if (!report) stage.draw(screen);
  adaptFrame(screen, stage.settings, process.env);
  return { ...report, size, rows: screen.rows() };
}

/** Only the top scene is audited: what lies under a panel is meant to be covered. */
function drawAudited(stage: Stage, screen: Surface): Audit {
  const top = topOf(stage);
  const { draw } = top;
  return audit(screen, (begin) => {
    top.draw = (body) => {
      begin();
      draw.call(top, body);
    };
    stage.draw(screen);
    top.draw = draw;
  });
}

/** A tour is taken in each mode in turn, while its worlds are still in the game's caches. */
async function takeAll(home: string) {
  waitForNoTimer();
  traceOpenings();
  const visits = Object.fromEntries(Object.keys(MODES).map((mode) => [mode, {}]));
  for (const [title, tour] of Object.entries(TOURS)) {
    for (const mode of modesOf(tour)) visits[mode][title] = await take(tour, mode, home);
  }
  await Bun.write(Bun.stdout, JSON.stringify(visits));
}

// Not awaited: a process is never idle while its main module waits.
if (import.meta.main) takeAll(process.argv[2]);
