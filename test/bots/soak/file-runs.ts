/** Long runs of spoilt and oversized files. */
import { FOLDERS } from "../../store/compatibility/sets.ts";
import { removeScratch } from "../../store/shelf.ts";
import { BLOATS } from "../../store/spoiling/damage.ts";
import { Trials } from "../../store/spoiling/trial.ts";

const KINDS = Object.keys(FOLDERS);
const PRESSES = 12;
const SPOILT_EACH = 40;
/** The kinds that are JSON, and how many of each are changed in many places at once. */
const WARPED = { saves: 8, runs: 3, scores: 1 };
const CHANGES_AT_ONCE = 60;

const MEGABYTE = 1024 * 1024;
/** The most that the game reads of each. Layouts are read as a stream, and have no such limit. */
const LARGEST = {
  saves: 16,
  runs: 128,
  scores: 128,
  recordings: 16,
  settings: 1 / 16,
  packs: 4,
  layouts: 4,
};
const MOST_SECONDS = 5;
const MOST_MEGABYTES = 1024;

const most = (all, name) => Math.max(...all.map((figures) => figures[name]));
const total = (all, name) => all.reduce((sum, figures) => sum + figures[name], 0);
const slowestOf = (all) => ({
  what: "slowest file, in seconds",
  value: most(all, "slowest ms") / 1000,
  atMost: MOST_SECONDS,
});

async function spoiltFigures(seed) {
  const all = [];
  try {
    for (const kind of KINDS) {
      const trials = new Trials(kind, PRESSES);
      await trials.spoil(Number(seed), SPOILT_EACH);
      if (WARPED[kind]) await trials.warp(Number(seed), WARPED[kind], CHANGES_AT_ONCE);
      all.push({ ...trials.tally, ...trials.slowest });
    }
  } finally {
    removeScratch();
  }
  return {
    refused: total(all, "refused"),
    played: total(all, "played"),
    "slowest ms": 1000 * most(all, "seconds"),
  };
}

/** Each file is opened by a process of its own, so that its memory can be told. */
function oversizedFigures(seed) {
  const kind = KINDS[(Number(seed) - 1) % KINDS.length];
  const largest = LARGEST[kind] * MEGABYTE;
  const cases = [...Object.keys(BLOATS).map((how) => [how, largest]), ["blank lines", largest + 1]];
  try {
    const all = cases.map(([how, size]) => new Trials(kind, 1).tryApart(how, size));
    return {
      files: all.length,
      "slowest ms": 1000 * most(all, "seconds"),
      megabytes: most(all, "megabytes"),
    };
  } finally {
    removeScratch();
  }
}

export const FILE_RUNS = {
  files: {
    about: "Cuts and changes every kind of file, and plays those that still open",
    count: 20,
    play: spoiltFigures,
    judge: (all) => [
      { what: "files refused", value: total(all, "refused") },
      { what: "files played", value: total(all, "played") },
      slowestOf(all),
    ],
  },
  "large-files": {
    about: "Opens one kind of file at its largest and just over, filled in the dearest ways",
    count: KINDS.length,
    play: oversizedFigures,
    judge: (all) => [
      slowestOf(all),
      { what: "most memory, in MB", value: most(all, "megabytes"), atMost: MOST_MEGABYTES },
    ],
  },
};
