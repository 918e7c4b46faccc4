/**
 * A small app on the real loop, which shows what it is sent and misbehaves when asked. It saves by
 * adding a line to saves.txt in the working folder.
 */
import { appendFileSync, writeFileSync } from "node:fs";
import { THEME } from "../../src/art/theme.ts";
import { runInTerminal } from "../../src/ui/run.ts";
import { Stage } from "../../src/ui/stage.ts";
import { TextField } from "../../src/ui/widgets/text-field.ts";

const LOGGED_KEYS = ["j", "J", "k", "z", "/", "?", "up", "left", "shift+up", "esc", "enter"];

const stage = new Stage();
const field = new TextField({ maxLength: 60 });
const log = [];
let motion = "still";
let ticks = 0;
let isDiskFull = false;

const ACTIONS = {
  q: () => stage.quit(),
  t: () => stage.push(typing),
  m: () => (motion = motion === "still" ? "counting" : "still"),
  s: () => (motion = "shimmering"),
  f: () => (isDiskFull = true),
  x: () => fail("thrown by a key"),
  y: () => setTimeout(() => fail("thrown by a timer")),
  r: () => Promise.reject(new Error("rejected \x1b[31m")),
  d: () => (motion = "undrawable"),
  e: () => process.exit(7),
  w: () => {
    Bun.spawnSync(["stty", "ixon"], { stdin: "inherit" });
    field.insert("flow control");
  },
};

function fail(message) {
  throw new Error(message);
}

function tableOf(keys) {
  return Object.fromEntries(keys.map((key) => [key, { keys: [key], help: key }]));
}

const typing = {
  title: "Typing",
  keys: tableOf(["enter"]),
  act: () => stage.pop(),
  field: () => field,
  draw(screen) {
    screen.fill(THEME.panel);
    screen.write(0, 0, `typed: [${field.text}]`, THEME.text);
  },
};

function mainScene(host) {
  return {
    title: "Probe",
    keys: tableOf([...LOGGED_KEYS, ...Object.keys(ACTIONS)]),
    act(action, { isRepeat }) {
      if (action in ACTIONS) ACTIONS[action]();
      else log.push(isRepeat ? `(${action})` : action);
    },
    isMoving: () => motion !== "still",
    tick: () => ticks++,
    draw(screen) {
      if (motion === "undrawable") fail("thrown by a painter");
      screen.fill(motion === "shimmering" ? ticks % 256 : THEME.panel);
      const lines = [
        `releases: ${host.heldKeys() ? "yes" : "no"}`,
        `down: [${LOGGED_KEYS.filter((key) => host.isDown(key)).join(" ")}]`,
        `keys: [${log.slice(-20).join(" ")}]`,
        `${motion} at tick ${ticks}`,
        `size: ${screen.width}x${screen.height + 1}`,
        `pid: ${process.pid}`,
        `text: [${field.text}]`,
      ];
      for (const [y, line] of lines.entries()) screen.write(0, y, line, THEME.text);
      screen.write(0, lines.length, "selected", THEME.label, THEME.selection);
    },
  };
}

const code = await runInTerminal((host) => {
  stage.push(mainScene(host));
  return {
    stage,
    save() {
      if (isDiskFull) return "The disk is full.";
      appendFileSync("saves.txt", `${JSON.stringify({ log, ticks })}\n`);
      return undefined;
    },
    reportCrash(error) {
      if (isDiskFull) return undefined;
      writeFileSync("crash.txt", String(error));
      return "crash.txt";
    },
  };
});
process.exit(code);
