/** Taking a contract, giving one up, and breaking a seal. A refused command changes nothing. */
import type { Board } from "../../content/contracts/boards.ts";
import { TEMPLATES } from "../../content/contracts/templates.ts";
import { Dice } from "../../core/dice.ts";
import type { Stack } from "../../world/gear/item.ts";
import { rollArtifact, rollFood, rollWeapon } from "../../world/gear/roll.ts";
import { acquireAboard } from "../items/gear.ts";
import { findKeepsake } from "../items/keepsakes.ts";
import { deliver } from "../trade/delivery.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { fail } from "./closing.ts";
import type { ContractCommand, ContractEvent, ContractRefusal } from "./events.ts";
import { keepsakesInHand } from "./objectives.ts";
import { isAtBoard, nextPostingDay, offersAt } from "./offers.ts";
import { settle } from "./progress.ts";
import type { Contract } from "./state.ts";

/** What is under a seal: often a prize, and sometimes somebody's lunch. */
const CONTENTS = { artifact: 4, weapon: 3, food: 3 };
const CONTENTS_QUALITY = 0.9;

export function playContracts(voyage: Voyage, command: ContractCommand): ContractEvent[] {
  if (voyage.crawl) return refuse("notHere");
  if (command.type === "take") return take(voyage, command.board, command.id);
  const contract = voyage.ledger.open.find(({ id }) => id === command.id);
  if (!contract) return refuse("noSuchContract");
  return command.type === "open" ? breakSeal(voyage, contract) : fail(voyage, contract, "gaveUp");
}

function refuse(reason: ContractRefusal): ContractEvent[] {
  return [{ type: "refused", reason }];
}

/** An order that you can fill from what you have is filled at once. */
function take(voyage: Voyage, board: Board, id: string): ContractEvent[] {
  if (!isAtBoard(voyage, board)) return refuse("notHere");
  const offer = offersAt(voyage, board).find(({ contract }) => contract.id === id);
  if (!offer) return refuse("noSuchContract");
  if (offer.obstacle) return refuse(offer.obstacle);
  const { ledger, day } = voyage;
  const { contract } = offer;
  ledger.open.push(contract);
  ledger.taken = ledger.taken.filter(({ until }) => day < until);
  ledger.taken.push({ id, until: nextPostingDay(voyage, board) });
  for (const item of keepsakesInHand(contract))
    acquireAboard(voyage, { item: { ...item }, count: 1 });
  const events = settle(voyage, contract, { type: "wentOn", since: day, events: [] });
  return [{ type: "taken", contract }, ...events];
}

function breakSeal(voyage: Voyage, contract: Contract): ContractEvent[] {
  const isInHand = keepsakesInHand(contract).some(({ tag }) => findKeepsake(voyage, tag));
  if (!TEMPLATES[contract.template].isOpenable || !isInHand) return refuse("nothingToOpen");
  const contents = contentsOf(voyage, contract);
  const destination = deliver(voyage, contents);
  if (!destination) return refuse("noRoom");
  return [{ type: "opened", contract, contents, destination }, ...fail(voyage, contract, "opened")];
}

function contentsOf({ seed }: Voyage, { id, client }: Contract): Stack {
  const dice = Dice.at(seed, `${id}/contents`);
  const find = { quality: CONTENTS_QUALITY, people: client.people };
  const rolls = {
    artifact: () => rollArtifact(dice, find),
    weapon: () => rollWeapon(dice, { ...find, condition: "fine" }),
    food: () => rollFood(dice),
  };
  return { item: rolls[dice.weighted(CONTENTS)](), count: 1 };
}
