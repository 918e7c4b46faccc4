/**
 * A search for something from nothing. It gives the game's own commands at random while no day passes,
 * reloading now and then, and repeats any that pays. Every gain must use up something that runs out:
 * a notice, a visiting buyer's order, or a rock.
 */
import { ALL_BOARDS } from "../../../src/content/contracts/boards.ts";
import { ALL_FITTINGS } from "../../../src/content/fittings.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { tradersHere } from "../../../src/game/fair/play.ts";
import { oreTons } from "../../../src/game/voyage/ship.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { Captain } from "../captain/captain.ts";
import { land } from "../captain/flying.ts";
import { Scenes } from "../captain/scenes.ts";
import { takeHelm } from "../captain/walking.ts";
import { appraiserFor, LOTS, merchantAtFair } from "./merchant.ts";

const RELOAD_CHANCE = 0.02;
const FLIGHT_CHANCE = 0.01;
const ROCK_TONS = { small: 1, middling: 3, large: 7 };

/** Each picks a command, which may well be refused. */
function movesFor(voyage, dice) {
  const index = (list) => dice.int(0, Math.max(0, list.length - 1));
  const shelf = () =>
    dice.chance(0.5)
      ? { from: "pack", index: index(voyage.gear.stacks) }
      : { from: "lockers", index: index(voyage.lockers) };
  const shop = (at, command) => ({ scene: "shop", at, command });
  const armourer = (command) => ({ scene: "armourer", command });
  const board = (command) => ({ scene: "board", command });
  const onFoot = (type, index) => {
    const scene = voyage.whereabouts.post.at === "town" ? "town" : "deck";
    return { scene, command: { type, index, count: dice.int(1, 3) } };
  };
  const openContract = () => voyage.ledger.open[index(voyage.ledger.open)]?.id;
  return [
    () => shop("broker", { type: "sell", lot: dice.pick(LOTS) }),
    () => shop("doctor", { type: "buyMedpatches", count: dice.int(1, 9) }),
    () => shop("scholar", { type: dice.pick(["identify", "sellArtifact"]), ...shelf() }),
    () => shop("scholar", { type: "buyAlmanac", system: dice.int(1, 80) }),
    () => shop("shipyard", { type: "buyFuel", jumps: dice.int(-1, 4) }),
    () => shop("shipyard", { type: "fit", fitting: dice.pick(ALL_FITTINGS) }),
    () => shop("tavern", { type: "buyRound" }),
    () => armourer({ type: "buy", index: dice.int(0, 20) }),
    () => armourer({ type: "sell", ...shelf() }),
    () => armourer({ type: dice.pick(["mend", "mendAll"]), ...shelf() }),
    () => {
      const offers = offersAt(voyage, dice.pick(ALL_BOARDS));
      const contract = offers[index(offers)]?.contract;
      return board({ type: "take", board: contract?.board ?? "dock", id: contract?.id });
    },
    () => board({ type: "open", id: openContract() }),
    () => board({ type: voyage.ledger.open.length > 3 ? "giveUp" : "open", id: openContract() }),
    () => {
      const traders = tradersHere(voyage);
      const trader = traders[index(traders)];
      return { scene: "fair", command: { trader: trader?.id, ware: index(trader?.wares ?? []) } };
    },
    () =>
      onFoot(dice.pick(["ready", "wear", "takeOff", "drop", "stow"]), index(voyage.gear.stacks)),
    () => onFoot(dice.pick(["take", "fetch"]), dice.int(0, 3)),
    () => ({ scene: "thread", at: dice.pick(["tavern", "scholar"]), command: { type: "ask" } }),
    () => {
      const type = dice.pick(["disembark", "goAboard", "tow", "hireFrame", "dropLink"]);
      return { scene: "voyage", command: { type } };
    },
  ];
}

/** What a gain has used up: its name, how much of it, and how much there ever was. */
function sourceOf(voyage, { scene, command }, [event]) {
  if (scene === "board" && command.type !== "giveUp")
    return { name: `${command.type} ${command.id}`, used: 1, most: 1 };
  if (scene !== "fair" || event.type !== "sold") return undefined;
  const { wares } = tradersHere(voyage).find(({ id }) => id === command.trader);
  return { name: `fair ${command.trader}`, used: event.count, most: wares[command.ware].count };
}

/** Throws at the first gain that has no limit. `tamper` may plant a fault after each command. */
export function searchStandstill(seed, moves, tamper = (_voyage) => {}) {
  const voyage = merchantAtFair(seed);
  const dice = Dice.at(seed, "bot/standstill");
  const { day } = voyage;
  const worth = appraiserFor(voyage);
  const standing = () => sumOf(ALL_PEOPLES, (people) => voyage.ledger.standing[people] ?? 0);
  const tons = sumOf(surroundingsOf(voyage).locale.lodes, ({ size }) => ROCK_TONS[size]);
  const spent = new Map();
  const figures = { deals: 0, "orders filled": 0, seals: 0, "fair sales": 0, tons: 0, reloads: 0 };

  const spend = ({ name, used, most }) => {
    spent.set(name, (spent.get(name) ?? 0) + used);
    if (spent.get(name) > most) throw new Error(`${name} paid more than ${most} times`);
  };
  const isGain = (sent) => {
    const before = [worth(), standing()];
    const events = new Scenes(voyage).play(sent);
    tamper(voyage);
    if (events.some(({ type }) => !/refused/i.test(type))) figures.deals++;
    if (worth() <= before[0] && standing() <= before[1]) return false;
    const source = sourceOf(voyage, sent, events);
    if (!source) throw new Error(`${JSON.stringify(sent)} made something from nothing`);
    spend(source);
    figures[{ take: "orders filled", open: "seals" }[sent.command.type] ?? "fair sales"]++;
    return true;
  };
  const reload = () => {
    const before = [worth(), standing()];
    Object.assign(voyage, decode(encode(voyage, new Date(0))).voyage);
    if (worth() > before[0] || standing() > before[1]) throw new Error("reloading paid");
    figures.reloads++;
  };

  const choices = movesFor(voyage, dice);
  for (let move = 0; move < moves; move++) {
    if (dice.chance(RELOAD_CHANCE)) reload();
    if (dice.chance(FLIGHT_CHANCE)) {
      const used = mineAndLand(voyage, dice.int(1, 30));
      spend({ name: "the rocks", used, most: tons });
      figures.tons += used;
    }
    const sent = dice.pick(choices)();
    while (isGain(sent)) reload();
    if (voyage.day !== day) throw new Error(`${JSON.stringify(sent)} let time pass`);
    if (voyage.credits < 0 || voyage.debt < 0)
      throw new Error(`${JSON.stringify(sent)} left the books out of bounds`);
  }
  return figures;
}

/** Takes off, cuts up to so many tons, and comes down again, all on the one day. */
function mineAndLand(voyage, tons) {
  const captain = Object.assign(new Captain(voyage), { stride() {} });
  const before = oreTons(voyage.ship);
  if (voyage.whereabouts.post.at === "town") captain.send({ type: "goAboard" });
  takeHelm(captain);
  captain.fly((pilot) => pilot.mine(before + tons));
  land(captain);
  return oreTons(voyage.ship) - before;
}
