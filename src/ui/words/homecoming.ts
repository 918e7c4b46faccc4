/** The account of a boarding that has ended. */

import { THEME } from "../../art/theme.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { sumOf } from "../../core/numbers.ts";
import { span } from "../../core/spans.ts";
import { isNameIn } from "../../core/tables.ts";
import { capitalised, counted, kilograms, percent } from "../../core/words.ts";
import { gramsOf } from "../../game/items/gear.ts";
import { typicalPrice } from "../../game/items/prices.ts";
import type { Blow } from "../../game/logbook/logbook.ts";
import type { Homecoming } from "../../game/voyage/homecoming.ts";
import { oreTons } from "../../game/voyage/ship.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { itemName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Row } from "../widgets/report.ts";
import { hurtSum } from "./blows.ts";
import { theShip } from "./characters.ts";
import { money } from "./money.ts";
import { duration } from "./time.ts";
import { totalWorth, worthRows } from "./worth.ts";

const HAZARDS = {
  blast: span("a blast", THEME.warning),
  flames: span("flames", THEME.warning),
  bleeding: span("bleeding", THEME.danger),
  unseen: span("something unseen", THEME.text),
};

/** In parts: what happened, and then what it has left you with. */
export function accountOf(voyage: Voyage, homecoming: Homecoming): [Row[], Row[]] {
  const { boarding, gained, lost, dropped, blows } = homecoming;
  const isLoss = boarding.ending === "died" || boarding.ending === "abandoned";
  const story: Row[] = [
    { prose: storyOf(voyage, homecoming) },
    ...restRows(homecoming),
    ...homecoming.sought.map(soughtRow),
    { label: "Seen", value: percent(boarding.explored) },
    { label: "Monsters killed", value: String(boarding.kills) },
    ...(boarding.ending === "died" ? blowRows(blows) : []),
  ];
  if (!isLoss) return [story, stackRows("Brought back", gained)];
  return [story, [...stackRows("Lost", lost), ...droppedRows(dropped), ...safeRows(voyage)]];
}

function storyOf({ captain }: Voyage, homecoming: Homecoming): string {
  const { boarding, days, from } = homecoming;
  const ship = theShip(captain.ship);
  const wreck = theShip(boarding.name);
  const isRuin = from === "ruin";
  const later = `${duration(days)} later`;
  if (boarding.ending === "died") {
    const where = isRuin ? `in ${boarding.name}` : `on ${wreck}`;
    return `Killed by ${boarding.killer} ${where}. Your suit's beacon calls for help, and ${later} you come to in the med-bay of ${ship}, whole again.`;
  }
  if (boarding.ending === "abandoned") {
    const how = isRuin ? `are winched out of ${boarding.name}` : `cut your way out of ${wreck}`;
    return `You ${how} with empty hands. You come to aboard ${ship} ${later}, healed.`;
  }
  if (isRuin)
    return `You climb out of ${boarding.name}, walk back to ${ship} and sleep for ${duration(days)}.`;
  if (from === "wreck")
    return `You cross back to ${ship} and sleep for ${duration(days)}. ${capitalised(wreck)} is still alongside.`;
  return `You cast off from ${wreck}, and ${later} ${ship} is back where you set out.`;
}

function restRows({ wounds, newcomers }: Homecoming): Row[] {
  if (newcomers === 0) return [];
  const more = counted(newcomers, "more monster");
  const text = `While you slept off ${wounds} damage, ${more} crept out of the walls.`;
  return [{ prose: [span(text, THEME.warning)] }];
}

function soughtRow({ type, name, fate }: Homecoming["sought"][number]): Row {
  const left = type === "quarry" ? "still at large" : "left behind";
  const colour = fate === "died" ? THEME.danger : THEME.good;
  return { label: name, value: [fate ? span(fate, colour) : span(left, THEME.warning)] };
}

function droppedRows(dropped: readonly Stack[]): Row[] {
  return dropped.length > 0 ? [{ heading: "Still lying there" }, ...worthRows(dropped)] : [];
}

function blowRows(blows: readonly Blow[]): Row[] {
  const [first, last] = [blows[0], blows.at(-1)];
  if (!first || !last) return [];
  const total = span(String(sumOf(blows, ({ dealt }) => dealt)), THEME.danger);
  return [
    { heading: "The last blows" },
    ...blows.map(blowRow),
    {
      label: `In ${counted(last.turn - first.turn + 1, "turn")}`,
      value: [total, span(" damage", THEME.label)],
    },
  ];
}

function blowRow(blow: Blow): Row {
  const { from } = blow;
  const value = hurtSum(blow);
  if (isNameIn(HAZARDS, from))
    return { sign: span("·", THEME.label), label: [HAZARDS[from]], value };
  const { glyph, colour, name } = MONSTERS[from];
  return { sign: span(glyph, colour), label: name, value };
}

function stackRows(heading: string, stacks: readonly Stack[]): Row[] {
  if (stacks.length === 0) return [{ heading }, { prose: "Nothing." }];
  const isPriceless = stacks.every((stack) => typicalPrice(stack) === "none");
  const total = { label: kilograms(gramsOf(stacks)), value: isPriceless ? "" : totalWorth(stacks) };
  return [{ heading }, ...worthRows(stacks), total];
}

function safeRows({ gear, lockers, ship, credits }: Voyage): Row[] {
  const hands = gear.stacks
    .filter(({ isEquipped }) => isEquipped)
    .map(({ item }) => itemName(item));
  const tons = oreTons(ship);
  return [
    { heading: "Safe" },
    { label: "In hand", value: hands.join(", ") },
    { label: "Lockers", value: lockers.length > 0 ? totalWorth(lockers) : "empty" },
    { label: "Hold", value: tons > 0 ? `${tons} t of ore` : "empty" },
    { label: "Credits", value: money(credits) },
  ];
}
