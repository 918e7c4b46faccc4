/**
 * What `scripts/soak` can run. `play(seed)` returns its figures, or throws what went wrong. A run with
 * targets has `judge(all)`, which turns every seed's figures into `{ what, value, atLeast, atMost }`.
 */
import { faultsInTale, missEvery } from "../../world/thread/checks.ts";
import { surveyVault } from "../../world/vault/checks.ts";
import { completeEveryTemplate } from "../captain/every-template.ts";
import { outfittedVoyage, plainVoyage } from "../captain/outfit.ts";
import { playBesideTwin } from "../captain/saving.ts";
import { finishThread } from "../captain/thread.ts";
import { recordAndVerify } from "../recorded-miner.ts";
import { recordVaultAndVerify } from "../recorded-rogue.ts";
import { VAULT_RUNS } from "../rogue/runs.ts";
import { FILE_RUNS } from "./file-runs.ts";
import { KEEPER_RUNS } from "./keeper-runs.ts";
import { floorFigures, minerFigures } from "./mines.ts";
import { MONKEY_RUNS } from "./monkey-runs.ts";
import { tryOffers } from "./offers.ts";
import { PURSE_RUNS } from "./purse-runs.ts";
import { WRECK_RUNS } from "./wreck-runs.ts";

const MISSED_YEARS = 20;
const OFFERS_EACH = 40;

export const RUNS = {
  ...WRECK_RUNS,
  ...PURSE_RUNS,
  ...MONKEY_RUNS,
  ...KEEPER_RUNS,
  ...FILE_RUNS,
  contracts: {
    about: "Completes every template from a new game, beside a twin that reloads",
    count: 20,
    play: (seed) => careerFigures(playBesideTwin(outfittedVoyage(seed), completeEveryTemplate)),
  },
  thread: {
    about: "Finishes the Great Orrery from a new game, beside a twin that reloads",
    count: 20,
    play: (seed) => careerFigures(playBesideTwin(outfittedVoyage(seed), finishThread)),
  },
  tales: {
    about: `Checks the Great Orrery's trail, and misses its day for ${MISSED_YEARS} years`,
    count: 100,
    play: taleFigures,
  },
  offers: {
    about: `Carries out the first ${OFFERS_EACH} offers on the boards, whatever the day and the fuel`,
    count: 20,
    play: (seed) => tryOffers(seed, OFFERS_EACH),
  },
  floors: {
    about: "Checks all 511 floors of a made-up mine",
    count: 20,
    play: floorFigures,
  },
  miner: {
    about: "Plays a first attempt at the mines, and tells how far it gets",
    count: 200,
    play: minerFigures,
  },
  recordings: {
    about: "Plays the mines with saves and resumes, and verifies each recording",
    count: 500,
    play: (seed) => recordAndVerify(Number(seed)),
  },
  levels: {
    about: "Checks that every level of a vault is connected, down to the Amulet and back",
    count: 200,
    play: surveyVault,
  },
  ...VAULT_RUNS,
  "vault-recordings": {
    about: "Plays the vault with saves and resumes, and verifies each recording",
    count: 100,
    play: (seed) => recordVaultAndVerify(seed),
  },
};

function careerFigures({ voyage, commands, reloads }) {
  const { completed, failed } = voyage.ledger.totals;
  const deaths = voyage.boardings.filter(({ ending }) => ending === "died").length;
  const { jumps, ruinDeaths, missed } = voyage.thread.tally;
  return {
    days: voyage.day,
    jumps,
    completed,
    failed,
    deaths: deaths + ruinDeaths,
    missed,
    commands,
    reloads,
  };
}

function taleFigures(seed) {
  const { people } = plainVoyage(seed).captain;
  const { count, widened, untrue, longestGap, widestDeg } = missEvery(seed, people, MISSED_YEARS);
  const faults = [...faultsInTale(seed, people), ...(untrue > 0 ? ["true alignments"] : [])];
  if (faults.length > 0) throw new Error(`these don't hold: ${faults.join(", ")}`);
  return { alignments: count, widened, "longest gap": longestGap, "widest degrees": widestDeg };
}
