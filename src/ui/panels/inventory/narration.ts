/** The inventory in words: the list that has the focus, and all about the thing picked out. */
import { capitalised, counted, kilograms } from "../../../core/words.ts";
import { gramsOf } from "../../../game/items/gear.ts";
import { entryOf, stackName } from "../../../world/gear/describe.ts";
import { aloud } from "../../guide/wording.ts";
import { firstKey } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import { inWords, phrase, sentences } from "../../widgets/in-words.ts";
import { allNotes, rivalOf } from "./detail.ts";
import type { InventoryView } from "./draw.ts";
import { INVENTORY_KEYS } from "./keys.ts";
import type { List } from "./list.ts";
import { kindOf } from "./notes.ts";
import { homeOf, type Listed, type Pane, type Target } from "./panes.ts";
import type { InventoryPlace } from "./place.ts";
import { type ComparedStat, compareStats } from "./stats.ts";

export function narrateInventory(view: InventoryView): Narration {
  const { lists, focus, place, answer, step, search } = view;
  const { counter } = place;
  const status = [
    ...(counter ? [`${counter.name}. You have ${counted(counter.patron.credits, "credit")}.`] : []),
    sentences(...answer),
    ...(step ? [aloud(step)] : []),
    ...lists.map((list) => summaryOf(list, list === focus)),
  ];
  const { target } = focus;
  const items = focus.stacks.map((stack) => nameOf(stack, focus.pane));
  const detail = target ? [sentences(...detailsOf(target, place))] : [];
  const finding = `Find: ${search.text}`;
  if (search.isTyping) return { status, items: [finding, ...items], focus: 0 };
  return {
    status: search.text ? [...status, finding] : status,
    items,
    detail,
    focus: focus.position,
  };
}

function summaryOf({ pane, stacks }: List, hasFocus: boolean): string {
  const { kind, limitGrams, note } = pane;
  const load = limitGrams && `${kilograms(gramsOf(pane.stacks))} of ${kilograms(limitGrams)}`;
  const key = firstKey(INVENTORY_KEYS[kind === "pack" ? "pack" : "beside"]);
  const way = hasFocus ? "Listed below" : `Press ${key} to list them`;
  const summary = phrase(counted(stacks.length, "thing"), load || undefined, note);
  return sentences(`${capitalised(kind)}: ${summary}`, stacks.length > 0 ? way : undefined);
}

function nameOf(stack: Listed, pane: Pane): string {
  const { category } = stack.item;
  const standing = category === "weapon" ? "ready" : "worn";
  const home = homeOf(stack, pane);
  const price = home.quote?.(stack.item);
  return phrase(
    stackName(stack),
    stack.isEquipped ? standing : undefined,
    home === pane ? undefined : "in your ship",
    price === undefined ? undefined : counted(price, "credit"),
  );
}

function detailsOf(target: Target, place: InventoryPlace): string[] {
  const { item } = target.stack;
  const rival = rivalOf(target.stack, place.holdings().gear);
  return [
    capitalised(kindOf(item)),
    ...(rival ? [`Against your ${stackName(rival)}`] : []),
    ...compareStats(target, rival).map(statWords),
    ...allNotes(target, place).map(inWords),
    entryOf(item).about,
  ];
}

function statWords({ label, figure, unit = "", rival }: ComparedStat): string {
  const worded = (text: string) =>
    text
      .replace(/(?<=\d)-(?=\d)/, " to ")
      .replace("/", " of ")
      .replace("~", "about ");
  const own = `${label} ${worded(figure)}${unit}`;
  if (!rival || rival.verdict === "same") return own;
  const verdict = rival.verdict === "different" ? "against" : `${rival.verdict} than`;
  return `${own}, ${verdict} ${worded(rival.figure)}`;
}
