/** Characters at a shop's counter, to be killed. Each of their `keys`, in turn, is one deal. */
import { notEqual } from "node:assert";
import { SALVAGE } from "../../../src/content/goods.ts";
import { ALL_ORES } from "../../../src/content/ores.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { armourerAt, deal } from "../../../src/game/trade/armourer/deal.ts";
import { countOf } from "../../../src/game/trade/cargo.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { ashore, upToCounter } from "../../game/town/visits.ts";
import { kept } from "../../game/trade/customers.ts";
import { weapon } from "../../world/gear/things.ts";
import { movesIn, resumed } from "./characters.ts";

/** In the order of the broker's rows. */
const LOTS = [
  ...ALL_ORES.map((kind) => ({ type: "ore", kind })),
  ...Object.keys(SALVAGE).map((kind) => ({ type: "salvage", kind })),
];

/** `strike` plays by the rules the deal that comes after so many. */
async function atCounter(shop, belongings, strike) {
  const voyage = Object.assign(ashore(), belongings);
  const lastStep = upToCounter(voyage, shop);
  const subject = await resumed(voyage);
  subject.game.press(lastStep);
  const playMove = (moves) => notEqual(strike(voyage, moves).type, "refused");
  return { ...subject, movesKept: (most) => movesIn(subject.load(), voyage, most, playMove) };
}

/** Sells ore and then salvage, a lot at a time. The first takings go to a debt. */
export async function selling() {
  const { ship } = ashore();
  for (const ore of ALL_ORES) ship.ore[ore] = 2;
  const lockers = Object.keys(SALVAGE).map((kind) => kept({ category: "salvage", kind }, 2));
  const subject = await atCounter("broker", { ship, lockers, debt: 300 }, (voyage) =>
    playShop(voyage, "broker", { type: "sell", lot: LOTS.find((lot) => countOf(voyage, lot) > 0) }),
  );
  await subject.game.waitFor("Everything");
  subject.game.press("down");
  return { ...subject, keys: ["enter"], mostMoves: LOTS.length };
}

/** Sells a weapon to the armourer and buys it back, over and over, at a loss each time. */
export async function haggling() {
  const belongings = { credits: 100_000, lockers: [kept(weapon("censer"))] };
  const subject = await atCounter("armourer", belongings, (voyage, moves) => {
    const armourer = armourerAt(voyage, visitOf(voyage).town);
    const lastOf = (stacks) => stacks.length - 1;
    if (moves === 0) return deal(voyage, armourer, { type: "sell", from: "lockers", index: 0 });
    const command =
      moves % 2 === 0
        ? { type: "sell", from: "pack", index: lastOf(voyage.gear.stacks) }
        : { type: "buy", index: lastOf(armourer.rack.stacks) };
    return deal(voyage, armourer, command);
  });
  const { game } = subject;
  await game.waitFor("restocked in");
  game.type("/censer");
  game.press("enter");
  await game.waitFor("s sell");
  return { ...subject, keys: ["s", "b"] };
}
