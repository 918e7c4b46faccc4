/** Reads the boards of one city of each people in turn, a posting at a time. */
import { POSTING_DAYS } from "../../src/content/contracts/boards.ts";
import { ALL_PEOPLES, type People } from "../../src/content/peoples.ts";
import { boardsAt } from "../../src/game/contracts/notices.ts";
import { offersAt } from "../../src/game/contracts/offers.ts";
import type { Contract } from "../../src/game/contracts/state.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../src/game/voyage/voyage.ts";
import { headlineOf } from "../../src/ui/words/contracts/names.ts";
import { partingOf, pitchOf } from "../../src/ui/words/contracts/speech.ts";

const [count = "100", seed = "1312"] = process.argv.slice(2);

function postedAtHome(people: People, day: number): Contract[] {
  const voyage = { ...newVoyage(seed, { name: "Reader", people, ship: "Proof" }), day };
  const offers = boardsAt(surroundingsOf(voyage).place).flatMap((board) => offersAt(voyage, board));
  return offers.map(({ contract }) => contract);
}

const contracts: Contract[] = [];
for (let day = 1; contracts.length < Number(count); day += POSTING_DAYS)
  contracts.push(...ALL_PEOPLES.flatMap((people) => postedAtHome(people, day)));

for (const contract of contracts.slice(0, Number(count))) {
  console.log(`${headlineOf(seed, contract)}\n  ${pitchOf(seed, contract)}`);
  console.log(`  Done: ${partingOf(seed, contract, "completed")}`);
  console.log(`  Late: ${partingOf(seed, contract, "late")}`);
}
