/** A captain's own history, told back to them. Nothing is said that the save doesn't bear out. */
import { RANKS } from "../../content/contracts/ranks.ts";
import { ALL_PEOPLES, PEOPLES } from "../../content/peoples.ts";
import { FAREWELLS, SEND_OFFS } from "../../content/thread/farewells.ts";
import { distanceBetween } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { grouped, listed } from "../../core/words.ts";
import { itemName, itemValue } from "../../world/gear/describe.ts";
import { definite, filled, spelt } from "../../world/phrases.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { isWelcomeAtPalace, rankWith, standingWith } from "../contracts/standing.ts";
import type { Boarding, Voyage } from "../voyage/voyage.ts";
import { type Chapter, taleFor } from "./state.ts";

/** One that is false has nothing true to say. */
type Sentence = string | false | undefined;

export function epilogueOf(voyage: Voyage, day: number): Chapter[] {
  const chapters: [string, Sentence[]][] = [
    ["Where you began", beginnings(voyage)],
    ["The wrecks", wrecks(voyage)],
    ["What it cost", deaths(voyage)],
    ["Your word", dealings(voyage)],
    ["The four peoples", repute(voyage)],
    ["The distance", distances(voyage)],
    ["The six pieces", pieces(voyage)],
    [`Day ${grouped(day)}`, parting(voyage)],
  ];
  return chapters.map(([heading, said]) => ({
    heading,
    text: filled(said.filter(Boolean).join(" "), {}),
  }));
}

function beginnings({ seed, captain }: Voyage): Sentence[] {
  const { sign, system, epithet } = birthSignOf(seed, captain);
  const home = systemOf(seed, system);
  const world = placeIn(home, home.capital ?? home.edge);
  return [
    `You were born under ${sign.name}, so they said that you would be ${epithet}.`,
    `On day 0 you stood on ${world?.name}, with a hundred credits and a ship called ${definite(captain.ship)}.`,
    SEND_OFFS[captain.people],
  ];
}

const FIRST_ENDINGS: Readonly<Record<Boarding["ending"], string>> = {
  left: "You came out on your own feet, and thought that it would always be so easy.",
  stripped: "You left nothing aboard that would lift.",
  abandoned: "You dropped everything and ran.",
  died: "It killed you, and you took up the trade anyway.",
};

function wrecks({ boardings, ruins, logbook }: Voyage): Sentence[] {
  const [first] = boardings;
  const [worst] = boardings.toSorted((a, b) => b.danger - a.danger || b.kills - a.kills);
  const [best] = logbook.finds.toSorted(
    (a, b) => itemValue(b.stack.item) - itemValue(a.stack.item),
  );
  const kills = sumOf(boardings, (boarding) => boarding.kills);
  return [
    first &&
      `Your first wreck was ${definite(first.name)}, on day ${wholeDay(first.day)}. ${FIRST_ENDINGS[first.ending]}`,
    `In all you went into ${spelt(boardings.length, "dead ship")} and ${spelt(ruins.entered.length, "ruin")}.`,
    worst && worst.name !== first?.name && `The worst was ${definite(worst.name)}.`,
    kills === 0
      ? "You left whatever lived in those ships alive."
      : `${spelt(kills, "thing")} came at you along those decks, and did not get up again.`,
    best
      ? `The best that you ever held was ${itemName(best.stack.item)}, on day ${wholeDay(best.day)}.`
      : "You found no treasure but this one.",
  ];
}

function deaths({ boardings, thread }: Voyage): Sentence[] {
  const { ruinDeaths, tows } = thread.tally;
  const fatal = boardings.filter(({ ending }) => ending === "died");
  const fled = boardings.filter(({ ending }) => ending === "abandoned").length;
  const total = fatal.length + ruinDeaths;
  const [first] = fatal;
  const last = fatal.length > 1 ? fatal.at(-1) : undefined;
  const how = ({ killer = "something unseen", name }: Boarding) =>
    `${killer}, aboard ${definite(name)}`;
  return [
    total === 0
      ? "You never died. There is still a dust sheet on the med bay."
      : `You died ${times(total)}.`,
    first && `${total === 1 ? "It" : "In the wrecks, it"} was ${how(first)}.`,
    last &&
      (last.killer === first?.killer
        ? `It was the same aboard ${definite(last.name)}: you were slow to take a hint.`
        : `Later it was ${how(last)}.`),
    ruinDeaths > 0 && `${times(ruinDeaths)} it was under the ground, a long way from any sky.`,
    total > 0 &&
      `${total === 1 ? "You" : "You always"} woke in the med bay, and asked what day it was.`,
    fled > 0 && `You dropped everything and ran ${times(fled)}.`,
    tows > 0
      ? `${times(tows)} you ran dry, and came in on the end of a rope.`
      : "No tug ever had to fetch you.",
  ];
}

function dealings({ ledger, thread }: Voyage): Sentence[] {
  const { completed, failed, earned } = ledger.totals;
  const { rescues } = thread.tally;
  const kept = ledger.closed
    .filter(({ outcome }) => outcome === "completed")
    .map(({ contract }) => contract);
  const [richest] = kept.toSorted((a, b) => b.pay - a.pay);
  const broken = ledger.closed.findLast(({ outcome }) => outcome !== "completed");
  const [saved] = kept.flatMap(({ objectives }) =>
    objectives.flatMap((task) => (task.rule === "rescue" ? task.person.name : [])),
  );
  return [
    completed + failed === 0 && "You signed nothing, and so broke nothing.",
    completed > 0 && `You kept ${spelt(completed, "contract")}, for ${grouped(earned)} credits.`,
    richest && completed > 1 && `${richest.client.name} paid best.`,
    completed > 0 && failed === 0 && "You never broke one.",
    failed > 0 && `You broke your word ${times(failed)}.`,
    broken && `${broken.contract.client.name} has not forgotten.`,
    rescues === 1 &&
      `${saved ?? "Someone"} is alive because you went in, and walked slowly coming out.`,
    rescues > 1 &&
      `${spelt(rescues, "castaway")} followed your lamp out of the dark${saved ? `, and ${saved} still tells it` : ""}.`,
  ];
}

function repute(voyage: Voyage): Sentence[] {
  const ranked = ALL_PEOPLES.toSorted((a, b) => standingWith(voyage, b) - standingWith(voyage, a));
  const [fondest = voyage.captain.people] = ranked;
  const byRank = Map.groupBy(ranked, (people) => rankWith(voyage, people));
  return [
    ...[...byRank].map(
      ([rank, peoples]) =>
        `Among ${listed(peoples.map((people) => `the ${PEOPLES[people].name}`))} you are ${RANKS[rank].name}.`,
    ),
    isWelcomeAtPalace(voyage, fondest) && FAREWELLS[fondest],
  ];
}

function distances({ seed, captain, visited, thread }: Voyage): Sentence[] {
  const galaxy = galaxyOf(seed);
  const home = systemOf(seed, galaxy.seats[captain.people]);
  const [furthest = home] = galaxy.systems
    .filter(({ n }) => visited.includes(n))
    .sort((a, b) => distanceBetween(home, b) - distanceBetween(home, a));
  const unseen = galaxy.systems.length - visited.length;
  return [
    `You made ${spelt(thread.tally.jumps, "jump")}, and saw ${spelt(visited.length, "sun")}.`,
    `The furthest was ${furthest.name}, ${Math.round(distanceBetween(home, furthest))} light-years from home. The light that set out when you did is still on its way.`,
    unseen === 0
      ? "There is no star on the map that you have not been under."
      : `You have ${spelt(unseen, "sun")} still to see.`,
  ];
}

function pieces(voyage: Voyage): Sentence[] {
  const { readings, missed } = voyage.thread.tally;
  const gettings = taleFor(voyage).pieces.map((piece) => {
    const { title } = piece;
    if (piece.type === "ruin") return `You went underground for ${title}.`;
    if (piece.type === "graveyard")
      return `You took ${title} from the dead of ${systemOf(voyage.seed, piece.system).name}.`;
    const { way, name, price, token } = piece.keeper;
    return {
      question: `You read the sky to ${name} for ${title}.`,
      festival: `You kept a holy day with ${name} for ${title}.`,
      salvage: `You brought ${token} home to ${name} for ${title}.`,
      standing: `You made a name at court for ${title}.`,
      price: `You paid ${name} ${grouped(price)} credits for ${title}.`,
    }[way];
  });
  return [
    ...gettings,
    readings === 0
      ? "You read every clue yourself."
      : `${times(readings)} you asked a scholar the way.`,
    missed > 0 && `You missed the day ${times(missed)}, and the sky did not hold it against you.`,
  ];
}

function parting(voyage: Voyage): Sentence[] {
  const { name, lastWords } = taleFor(voyage).maker;
  return [
    `In the base of the Orrery a lid springs open. Inside it, ${name} has cut a few more words.`,
    `“${lastWords}”`,
  ];
}

function times(count: number): string {
  return ["never", "once", "twice"][count] ?? spelt(count, "time");
}

function wholeDay(day: number): string {
  return grouped(Math.floor(day));
}
