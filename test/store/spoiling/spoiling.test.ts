/** A slice of `scripts/soak files`, and what that has found. */
import { afterAll, expect, test } from "bun:test";
import { zstdCompressSync } from "node:zlib";
import { NO_FOOTAGE } from "../../../src/game/recording/tape.ts";
import { movesOf } from "../../../src/game/vault/pace.ts";
import { packOf } from "../../../src/game/vault/vault.ts";
import { decode } from "../../../src/store/format.ts";
import { textOf } from "../../../src/store/recordings/footage.ts";
import { faultsIn } from "../../world/pack/small-pack.ts";
import { CURRENT_SET, FOLDERS, filesOf } from "../compatibility/sets.ts";
import { stageVoyage } from "../opening.ts";
import { look, press } from "../playing-on.ts";
import { removeScratch } from "../shelf.ts";
import { bomb } from "./damage.ts";
import { soundBytes, Trials } from "./trial.ts";

const RUNS = 12;
const PRESSES = 2;
const TIMEOUT = 60_000;
const MEGABYTE = 1024 * 1024;

afterAll(removeScratch);

const fileOf = (kind, name) => filesOf(CURRENT_SET, kind).find((file) => file.includes(name));
const toldOf = (kind, file, bytes) => new Trials(kind, PRESSES).try({ file, how: "", bytes });

function toldAfter(kind, name, change) {
  const file = fileOf(kind, name);
  const json = JSON.parse(soundBytes(file).toString());
  change(json);
  return toldOf(kind, file, Buffer.from(JSON.stringify(json)));
}

test.each(Object.keys(FOLDERS))(
  "spoilt %s are refused in plain words, or play",
  async (kind) => {
    const trials = new Trials(kind, PRESSES);
    await trials.spoil(1, RUNS);
    expect(trials.tally.refused + trials.tally.played).toBe(RUNS);
  },
  TIMEOUT,
);

test.each(["saves", "runs", "scores"])("%s that would fill memory are not parsed", async (kind) => {
  const bytes = Buffer.from(`{"format":"orrery-save","a":${"[".repeat(MEGABYTE)}`);
  const [told] = await toldOf(kind, fileOf(kind, ""), bytes);
  expect(told).toContain("it holds far more than any game could");
});

test("a pack's file of too many words is refused where they run over", () => {
  expect(faultsIn({ init: "a ".repeat(100_001) }).join()).toContain(
    "1:200001: A file can have at most 100,000 words.",
  );
});

test("a recording that unpacks to gigabytes is refused", async () => {
  const file = fileOf("recordings", "mines");
  expect((await toldOf("recordings", file, bomb(null, MEGABYTE)))[0]).toMatch(
    /too large|isn't a recording/,
  );
});

test("footage that unpacks to gigabytes is taken for damaged", () => {
  const batch = zstdCompressSync(Buffer.alloc(40 * MEGABYTE)).toString("base64");
  expect(textOf({ ...NO_FOOTAGE, packed: Array(1000).fill(batch) })).toBeUndefined();
});

test.each([
  ["state.hero.effort", ({ hero }) => hero, "effort"],
  ["state.hero.level", ({ hero }) => hero, "level"],
  ["state.floor.creatures.0.level", ({ floor }) => floor.creatures[0], "level"],
])("%s can't be so large that a turn never ends", async (path, holderIn, key) => {
  const [told] = await toldAfter("runs", "downfall", ({ state }) => {
    holderIn(state)[key] = 1e12;
  });
  expect(told).toContain(`"${path}" makes no sense`);
});

test(
  "a creature of any speed has an end to its moves",
  async () => {
    const told = await toldAfter("runs", "downfall", ({ state }) => {
      const fastest = { ...state.floor.creatures[0], speed: 1e12 };
      expect(movesOf({ state, pack: packOf(state.pack) }, fastest)).toBe(100);
      state.floor.creatures[0] = fastest;
    });
    expect(told).toEqual([]);
  },
  TIMEOUT,
);

test(
  "a name too long for the system map doesn't stop it being drawn",
  () => {
    const { voyage } = decode(soundBytes(fileOf("saves", "contract-under-way")));
    voyage.ledger.open[0].objectives[0].den.name = "9".repeat(2000);
    const stage = stageVoyage(voyage);
    press(stage, "m");
    for (let place = 0; place < 3; place++) {
      expect(() => look(stage)).not.toThrow();
      press(stage, "down");
    }
  },
  TIMEOUT,
);
