/** Showing that a game which is saved and loaded along the way goes just as one that isn't. */
import { deepStrictEqual } from "node:assert";
import { Dice } from "../../../src/core/dice.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { typesOf } from "../../game/events.ts";
import { Captain } from "./captain.ts";
import { Scenes } from "./scenes.ts";

/** The chance of a reload after a command: small where commands come in thousands. */
const CHANCES = {
  flight: 1 / 2000,
  town: 1 / 400,
  deck: 1 / 400,
  crawl: 1 / 100,
  frame: 1 / 100,
  other: 1 / 4,
};

const asSaved = (voyage) => JSON.parse(JSON.stringify(voyage));

function reload(voyage) {
  const loaded = decode(encode(voyage, new Date(0)));
  if (loaded.kind !== "save") throw new Error(`the save is ${loaded.kind}: ${loaded.cause}`);
  if (loaded.isCrawlLost) throw new Error("the save lost its crawl");
  if (loaded.notices.length > 0) throw new Error(loaded.notices.join(" "));
  Object.assign(voyage, loaded.voyage);
}

/**
 * Has a captain `play` straight through. A twin of the voyage is given each of its commands too, and
 * is saved and loaded at random points. This throws unless the two have the same kinds of event and end
 * the same, which also shows that the captain changed nothing but by its commands.
 */
export function playBesideTwin(voyage, play) {
  const twin = structuredClone(voyage);
  const scenes = new Scenes(twin);
  const dice = Dice.at(voyage.seed, "bot/reloads");
  const counts = { commands: 0, reloads: 0 };
  const follow = (sent, events) => {
    const heard = scenes.play(structuredClone(sent));
    counts.commands++;
    deepStrictEqual(typesOf(heard), typesOf(events), `the twin parted at ${JSON.stringify(sent)}`);
    if (!dice.chance(CHANCES[sent.scene] ?? CHANCES.other)) return;
    reload(twin);
    counts.reloads++;
  };
  play(new Captain(voyage, follow));
  deepStrictEqual(asSaved(twin), asSaved(voyage));
  return { voyage, ...counts };
}
