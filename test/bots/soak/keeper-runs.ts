/** The real executable, stopped in every way. Run `scripts/build` first. */
import { execFileSync } from "node:child_process";
import { sumOf } from "../../../src/core/numbers.ts";

const MOST_MS_LOST = 3000;
/** Unless this share of the kills land in mid-write, they have proved too little. */
const LEAST_MID_WRITE = 0.1;
const AT_ONCE = 4;

/** The trials bring the terminal's emulator with them, which other runs have no need of. */
function trial(play) {
  return async (seed) => {
    const harness = await import("../../e2e/harness.ts");
    try {
      return await play(await import("../keeping/trials.ts"), seed, harness);
    } finally {
      await harness.cleanUp();
    }
  };
}

function judgeKills(all) {
  const losses = all.map((figures) => figures["ms lost"]);
  const midWrite = sumOf(all, (figures) => figures["mid-write"]);
  return [
    {
      what: "kills in mid-write",
      value: midWrite,
      atLeast: Math.ceil(all.length * LEAST_MID_WRITE),
    },
    { what: "most play lost, in ms", value: Math.max(...losses), atMost: MOST_MS_LOST },
  ];
}

/** Unless ore and deals were saved before the kills, there was nothing to duplicate. */
function judgeCharacterKills(all) {
  const judgeThose = (where, stake) => {
    const those = all.filter((figures) => figures[where]);
    if (those.length === 0) return [];
    const losses = those.map((figures) => figures["ms lost"]);
    return [
      { what: `kills ${where}`, value: those.length },
      { what: `most play lost ${where}, in ms`, value: Math.max(...losses) },
      { what: `${stake} ${where}`, value: sumOf(those, (figures) => figures[stake]), atLeast: 1 },
    ];
  };
  return [
    ...judgeKills(all),
    ...judgeThose("in flight", "tons kept"),
    ...judgeThose("at a counter", "deals kept"),
  ];
}

async function onSmallDisk({ fillDisk, SMALL_DISK_BYTES }, seed, { makeHome }) {
  const home = makeHome();
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${SMALL_DISK_BYTES}`, "tmpfs", home]);
  try {
    return await fillDisk(home, seed);
  } finally {
    execFileSync("umount", ["--lazy", home]);
  }
}

export const KEEPER_RUNS = {
  kills: {
    about:
      "Kills the executable as a character walks, dies, flies or trades, and loads what is left",
    count: 200,
    play: trial(({ killCharacter }, seed) => killCharacter(seed)),
    judge: judgeCharacterKills,
  },
  "kills-alone": {
    about: "The same for mines and vaults played alone",
    count: 200,
    play: trial(({ killAlone }, seed) => killAlone(seed)),
    judge: judgeKills,
  },
  quits: {
    about: "Quits in each way as a write begins, and must lose nothing",
    count: 28,
    play: trial(({ quit, WAYS_OUT }, seed) => {
      const ways = Object.keys(WAYS_OUT);
      return quit(ways[Number(seed) % ways.length]);
    }),
  },
  finishes: {
    about: "Ends four games on one board at once, each in its own process",
    count: 20,
    play: trial(({ finishTogether }) => finishTogether(AT_ONCE)),
  },
  "full-disk": {
    about: "Plays and dies on a full tmpfs, which it needs Linux and root to mount",
    count: 5,
    play: trial(onSmallDisk),
    judge: (all) => [
      {
        what: "deaths kept",
        value: sumOf(all, (each) => each["deaths kept"]),
        atLeast: all.length,
      },
    ],
  },
};
