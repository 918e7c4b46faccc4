/** The least that is a pack, for tests to add to. */
import { finished } from "../../../src/core/gradual.ts";
import { faultText } from "../../../src/world/pack/grammar/faults.ts";
import { loadingPack, readPack } from "../../../src/world/pack/read.ts";

const HERO = "human you dsp @ white stats 10 1d4 0 0 0 10";

export const RAT = "normal rat\ndsp r gray\nstats 2d2 1d2 1d3 1 0 9";

/** The hero comes after `cre`, so that its lines are numbered from 1. */
export function small({ init = "", cre = "", item = "", lvl = "branch d" } = {}) {
  const files = {
    "init.cfg": init,
    "cre.cfg": `${cre}\n${HERO}`,
    "item.cfg": item,
    "lvl.cfg": lvl,
  };
  return { name: "small", files };
}

export const loadPack = (text) => finished(loadingPack(text));
export const packWith = (files) => loadPack(small(files));
export const faultsIn = (files) => readPack(small(files)).faults.map(faultText);
