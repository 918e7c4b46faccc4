/** A second process for the tests: `player.ts FOLDER ID hold|once|churn|die-at [STEP]`. */
import fs from "node:fs";
import { Saves } from "../../src/store/saves.ts";

const [folder, id, mode, step] = process.argv.slice(2);
const save = new Saves(folder).open(id);
const say = (line) => fs.writeSync(1, `${line}\n`);

function earn(options = {}) {
  save.voyage.credits++;
  save.write(options);
}

/** Dies just before the nth change to the disk from now, leaving half of any text being written. */
function dieAt(nth) {
  let calls = 0;
  for (const name of ["rmSync", "writeFileSync", "fsyncSync", "linkSync", "renameSync"]) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (++calls !== nth) return real(...args);
      if (name === "writeFileSync") real(args[0], args[1].subarray(0, args[1].length / 2));
      process.kill(process.pid, "SIGKILL");
    };
  }
}

if (mode === "hold") {
  say("open");
  for await (const _ of console);
} else if (mode === "once") {
  try {
    earn();
  } catch (error) {
    say(error.message);
  }
} else if (mode === "die-at") {
  dieAt(Number(step));
  earn();
  earn({ isFinal: true });
} else {
  for (;;) {
    earn({ isFinal: save.voyage.credits % 5 === 0 });
    say(save.voyage.credits);
  }
}
