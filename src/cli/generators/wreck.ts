import { clamp } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { wreck } from "../../records/wreck.ts";
import { beaconById, dayOfBatch, derelictOf, originOf } from "../../world/space/beacons.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import type { Beacon } from "../../world/space/types.ts";
import { quoted, UsageError } from "../errors.ts";
import type { Source } from "../formats/printer.ts";
import { MAX_DAY } from "../options.ts";

export function wreckSource(typed: string): Source {
  const id = typed.trim().toLowerCase();
  const origin = originOf(id);
  if (!origin) {
    throw new UsageError(
      `--wreck can't be ${quoted(typed)}; an id looks like w7-12a\n` +
        "`orrery system` lists the wrecks calling on a day, with their ids.",
    );
  }
  const { n, batch } = origin;
  const find = (seed: Seed): Beacon => beaconById(seed, id) ?? refuse(seed, id, n, batch);
  return {
    isSingle: true,
    records: (seed) => [wreck(seed, n, find(seed))],
    async loadText() {
      const { shipSheet } = await import("../text/ship.ts");
      return function* (seed, setting) {
        yield* shipSheet(derelictOf(seed, find(seed)), `wreck ${id} of seed ${seed}`, setting);
        if (setting.isBatch) yield [];
      };
    },
  };
}

function refuse(seed: Seed, id: string, n: number, batch: number): never {
  const count = galaxyOf(seed).systems.length;
  const day = clamp(dayOfBatch(batch + 1), 0, MAX_DAY);
  const advice =
    n > count
      ? `It names system ${n}, but that galaxy's systems run from 1 to ${count}.`
      : `Ids come from the same --seed: see orrery system --seed ${seed} -n ${n} --day ${day}`;
  throw new UsageError(`seed ${seed} has no wreck ${id}\n${advice}`);
}
