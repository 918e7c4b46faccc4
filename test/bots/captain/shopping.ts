/** Dealing at the port where you have landed. A station has only a market. */
import { isKit } from "../../../src/game/items/loss.ts";
import { offersFor } from "../../../src/game/trade/cargo.ts";
import { medpatchesOwned, medpatchPrice, medpatchRefusal } from "../../../src/game/trade/doctor.ts";
import { marketFor } from "../../../src/game/trade/market.ts";
import { artifactsOf, scholarFor } from "../../../src/game/trade/scholar.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { isOutfit } from "./outfit.ts";
import { callAt, goAshore } from "./walking.ts";

const MEDPATCHES = 5;
/** Kept back for fuel. */
const RESERVE_CREDITS = 150;

function trade(captain, shop, command) {
  goAshore(captain);
  if (!cityOf(captain.voyage)) return captain.send(command);
  callAt(captain, shop);
  return captain.atCounter(shop, command);
}

export function buyFuel(captain, jumps) {
  trade(captain, "shipyard", { type: "buyFuel", jumps });
}

/** Sells all that it has no use for, and restocks. It keeps its cargo while it has work open. */
export function doRounds(captain) {
  if (captain.voyage.ledger.open.length === 0) sellCargo(captain);
  if (!cityOf(captain.voyage)) return;
  sellArms(captain);
  sellArtifacts(captain);
  buyMedpatches(captain);
}

function sellCargo(captain) {
  const { system, place } = surroundingsOf(captain.voyage);
  const offers = offersFor(captain.voyage, marketFor(captain.voyage, system, place));
  if (offers.some(({ count }) => count > 0)) trade(captain, "broker", { type: "sell" });
}

export function isSpareArms(stack) {
  const isArms = stack.item.category === "weapon" || stack.item.category === "armour";
  return isArms && !stack.isEquipped && !isKit(stack) && !isOutfit(stack);
}

function sellArms(captain) {
  const { voyage } = captain;
  for (const from of ["pack", "lockers"]) {
    const next = () =>
      (from === "pack" ? voyage.gear.stacks : voyage.lockers).findIndex(isSpareArms);
    while (next() >= 0) {
      callAt(captain, "armourer");
      captain.atArmourer({ type: "sell", from, index: next() });
    }
  }
}

function sellArtifacts(captain) {
  const { voyage } = captain;
  const { fee } = scholarFor(voyage, cityOf(voyage));
  while (artifactsOf(voyage).length > 0 && voyage.credits >= fee) {
    const [{ from, index, artifact }] = artifactsOf(voyage);
    const type = artifact.isIdentified ? "sellArtifact" : "identify";
    trade(captain, "scholar", { type, from, index });
  }
}

function buyMedpatches(captain) {
  const { voyage } = captain;
  const city = cityOf(voyage);
  const affordable = Math.floor((voyage.credits - RESERVE_CREDITS) / medpatchPrice(city));
  const count = Math.min(MEDPATCHES - medpatchesOwned(voyage).total, affordable);
  if (count > 0 && !medpatchRefusal(voyage, city))
    trade(captain, "doctor", { type: "buyMedpatches", count });
}
