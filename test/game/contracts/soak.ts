/** Carries out every offer of a few cities in each universe. `bun test/game/contracts/soak.ts 50` */
import { isStranded } from "../../../src/game/voyage/chart.ts";
import { offersRound, take, veteran } from "./clients.ts";
import { carryOut } from "./courier.ts";

function outcomeOf(voyage, contract) {
  try {
    take(voyage, contract);
    carryOut(voyage);
    return isStranded(voyage) ? "stranded" : voyage.ledger.closed[0].outcome;
  } catch (error) {
    return error.message;
  }
}

/** Each universe has its own day and its own fuel. Returns a line for each offer that went wrong. */
export function soak(seeds, offersEach) {
  const faults = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const voyage = veteran(String(seed));
    voyage.day = 37.7 * seed;
    voyage.ship.fuel = seed % 5;
    for (const { contract } of offersRound(voyage).take(offersEach)) {
      const outcome = outcomeOf(structuredClone(voyage), contract);
      if (outcome !== "completed")
        faults.push(`${seed} ${contract.id} ${contract.template}: ${outcome}`);
    }
  }
  return faults;
}

if (import.meta.main) {
  const [seeds, offersEach] = [Number(process.argv[2] ?? 20), 60];
  const faults = soak(seeds, offersEach);
  process.stdout.write(
    [...faults, `${faults.length} of ${seeds * offersEach} went wrong\n`].join("\n"),
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
}
