import { quoted } from "../../core/guesses.ts";
import { clamp } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { MAX_DAY } from "../../records/limits.ts";
import { wreck } from "../../records/wreck.ts";
import { derelictOf } from "../../world/space/beacon-wreck.ts";
import { beaconById, dayOfBatch, originOf } from "../../world/space/beacons.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import type { Beacon } from "../../world/space/types.ts";
import { UsageError } from "../errors.ts";
import type { Source } from "../source.ts";
import { loadShipText, type ShipPart, shipRecords } from "./ship-part.ts";

export function wreckSource(typed: string): Source<ShipPart> {
  const id = typed.trim().toLowerCase();
  const origin = originOf(id);
  if (!origin) {
    throw new UsageError(
      `--wreck can't be ${quoted(typed)}; an id looks like w7-12a\n` +
        "`orrery system` lists the wrecks calling on a day, with their ids.",
    );
  }
  const { n, batch } = origin;
  const partOf = (seed: Seed, beacon: Beacon): ShipPart => ({
    seed,
    n,
    caption: `wreck ${id} of seed ${seed}`,
    records: (style) => shipRecords(wreck(seed, n, beacon), style),
    subject: () => ({ kind: "ship", derelict: derelictOf(seed, beacon) }),
  });
  return {
    isSingle: true,
    parts: (seed) => [partOf(seed, beaconById(seed, id) ?? refuse(seed, id, n, batch))],
    loadText: loadShipText,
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
