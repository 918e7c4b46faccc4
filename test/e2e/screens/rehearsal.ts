/**
 * Takes the tours from source, where the drawing can be watched, to learn what each stop shows. It
 * runs as a program of its own, since a game remembers things for as long as its process lives.
 */
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { THEME } from "../../../src/art/theme.ts";
import { Surface } from "../../../src/core/surface.ts";
import { Saves } from "../../../src/store/saves.ts";
import { showGames } from "../../../src/ui/alone/games.ts";
import { Sitting } from "../../../src/ui/alone/sitting.ts";
import { Characters } from "../../../src/ui/characters.ts";
import { adaptFrame } from "../../../src/ui/display/adapt.ts";
import type { KeyTable } from "../../../src/ui/keys.ts";
import { Preferences } from "../../../src/ui/preferences.ts";
import { SettingsScene } from "../../../src/ui/scenes/settings/scene.ts";
import { TitleScene } from "../../../src/ui/scenes/title/title.ts";
import { Stage } from "../../../src/ui/stage.ts";
import { savesIn } from "../careers.ts";
import { makeHome } from "../harness.ts";
import { type Audit, audit } from "./audit.ts";
import { furnish, inputsOf, type Mode, SIZES, type Tour } from "./tour.ts";
import { TOURS } from "./tours.ts";

const KEYBOARD = { heldKeys: () => true, isDown: () => false };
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
  /** One for each size, starting with the size that the last stop ended at. */
  views: View[];
}

/** Gives each tour's visits, by its title. */
export async function rehearse(mode: Mode): Promise<Record<string, Visit[]>> {
  const home = makeHome();
  const command = [process.execPath, import.meta.path, mode, home];
  const child = Bun.spawn(command, { env: { HOME: home, ...TERMINAL }, stderr: "inherit" });
  const report = await child.stdout.text();
  if ((await child.exited) !== 0) throw new Error(`The rehearsal failed in ${mode} mode.`);
  return JSON.parse(report);
}

async function take(tour: Tour, mode: Mode, home: string): Promise<Visit[]> {
  furnish(home, tour, mode);
  const { stage, characters, sitting } = stageIn(home);
  const visits: Visit[] = [];
  for (const [index, [name, keys, sign]] of tour.stops.entries()) {
    for (const input of inputsOf(keys)) send(stage, input);
    await untilIdle();
    settle(stage, name);
    const sizes = index % 2 === 0 ? SIZES : SIZES.toReversed();
    const views = sizes.map((size) => viewOf(stage, size, mode));
    visits.push({ name, keys, sign, title: topOf(stage).title, table: topOf(stage).keys, views });
  }
  for (const session of characters.sessions.values()) session.close();
  sitting.save();
  rmSync(dirname(savesIn(home)), { recursive: true, force: true });
  return visits;
}

function stageIn(home: string) {
  const preferences = new Preferences({ XDG_CONFIG_HOME: join(home, "config") });
  const stage = new Stage(preferences.settings);
  const characters = new Characters(new Saves(savesIn(home)), (text) => stage.warn(text));
  const sitting = new Sitting(stage, { redraw() {} });
  stage.push(new TitleScene(stage, characters, KEYBOARD, preferences, () => showGames(sitting)));
  stage.onShowSettings(() => stage.push(new SettingsScene(stage, preferences)));
  return { stage, characters, sitting };
}

/** Until the process has nothing left to do, and so any scene that loads on demand is there. */
function untilIdle() {
  return new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)));
}

/** The game's timers only put off saving, which no screen shows. */
function waitForNoTimer() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (...call) => setTimeout(...call).unref();
}

function topOf(stage) {
  return stage.scenes.at(-1);
}

function send(stage: Stage, { key, pasted }) {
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
  adaptFrame(screen, stage.settings, TERMINAL);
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

async function takeAll(mode: Mode, home: string) {
  // Games that are played alone keep their files beside the saves.
  process.env.XDG_DATA_HOME = dirname(dirname(savesIn(home)));
  waitForNoTimer();
  const visits = {};
  for (const [title, tour] of Object.entries(TOURS)) visits[title] = await take(tour, mode, home);
  await Bun.write(Bun.stdout, JSON.stringify(visits));
}

// Not awaited: a process is never idle while its main module waits.
if (import.meta.main) takeAll(...process.argv.slice(2));
