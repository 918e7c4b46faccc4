/** What the game says about deals with an armourer. */
import { THEME } from "../../art/theme.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { counted, grouped } from "../../core/words.ts";
import type { ArmourerEvent, ArmourerRefusal, Bill } from "../../game/trade/armourer/commands.ts";
import { stackPhrase } from "../../world/gear/describe.ts";
import type { Item } from "../../world/gear/item.ts";
import { handOf } from "../../world/gear/weapon.ts";
import { itemSpan } from "./items.ts";
import { creditsSpan } from "./money.ts";
import { say } from "./say.ts";

type EventOf<Type extends ArmourerEvent["type"]> = Extract<ArmourerEvent, { type: Type }>;

export const NOT_BOUGHT: Line = [span("That isn't yours until you buy it.", THEME.warning)];
export const NOT_ON_THE_RACK: Line = [
  span("That is yours already. Pick out something on the rack.", THEME.warning),
];

export function describeDeal(event: ArmourerEvent): Line {
  switch (event.type) {
    case "bought": {
      const sent = event.to === "lockers" ? " Too heavy for your pack: sent to your ship." : "";
      return say`You buy ${itemSpan(event.item)} for ${creditsSpan(event.credits)}.${sent}`;
    }
    case "sold":
      return describeSale(event);
    case "mended":
      return describeMending(event);
    case "refused":
      return [span(refusalText(event), THEME.warning)];
  }
}

function describeSale({ item, credits, repaid, readied }: EventOf<"sold">): Line {
  const swap = readied ? [span(", and ready ", THEME.bright), itemSpan(readied)] : [];
  const debt = repaid > 0 ? ` Your debt takes ${grouped(repaid)}.` : "";
  return say`You sell ${itemSpan(item)} for ${creditsSpan(credits)}${swap}.${debt}`;
}

function describeMending({ done, left }: EventOf<"mended">): Line {
  const line = say`They mend ${piecesOf(done)} for ${creditsSpan(done.credits)}.`;
  if (left.items.length === 0) return line;
  const rest = `${piecesOf(left).text} (${counted(left.credits, "credit")})`;
  return [...line, span(` You can't afford to mend ${rest}.`, THEME.warning)];
}

function piecesOf({ items }: Bill): Span {
  const [only] = items;
  return only && items.length === 1
    ? itemSpan(only)
    : span(counted(items.length, "piece"), THEME.bright);
}

function refusalText(refusal: ArmourerRefusal): string {
  switch (refusal.reason) {
    case "nothingThere":
      return "There is nothing there to deal in.";
    case "nothingToMend":
      return "Nothing of yours needs mending.";
    case "notArms":
      return "They buy only weapons and armour.";
    case "notArmour":
      return "They mend only armour.";
    case "isWhole":
      return "That needs no mending.";
    case "lastWeapon":
      return `You would have nothing left to ${verbFor(refusal.item)} with. Buy another first.`;
    case "spareTooHeavy":
      return `Your pack has no room for anything aboard to ${verbFor(refusal.item)} with instead.`;
    case "noRoom":
      return `No room for ${phrase(refusal.item)}, in your pack or in the lockers.`;
    case "cantAfford":
      return `They ask ${shortfall(refusal)}`;
    case "cantAffordMending":
      return `Mending ${phrase(refusal.item)} costs ${shortfall(refusal)}`;
  }
}

function shortfall({ price, short }: { price: number; short: number }): string {
  return `${counted(price, "credit")}, and you are ${grouped(short)} short.`;
}

function phrase(item: Item): string {
  return stackPhrase({ item, count: 1 });
}

function verbFor(item: Item): string {
  return item.category === "weapon" && handOf(item.kind) === "gun" ? "shoot" : "hit";
}
