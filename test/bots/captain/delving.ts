/** Going into a wreck or a ruin, properly dressed. */
import { equippedAt, placeOf } from "../../../src/game/items/gear.ts";
import { isKit } from "../../../src/game/items/loss.ts";
import { dutiful } from "../salvager.ts";
import { board, land } from "./flying.ts";
import { isOutfit } from "./outfit.ts";
import { isSpareArms } from "./shopping.ts";
import { goAshore, walkAboardTo } from "./walking.ts";

/** Plays the wreck at this place, or with no `wreckId` its ruin, and stows what comes out. */
export function delve(captain, wreckId) {
  dress(captain);
  if (wreckId) board(captain, wreckId);
  else {
    land(captain);
    goAshore(captain);
    captain.send({ type: "enterRuin" });
  }
  const homecoming = captain.crawl(dutiful);
  captain.stowHaul();
  return homecoming;
}

function dress(captain) {
  if (!nextChore(captain.voyage)) return;
  walkAboardTo(captain, "locker");
  for (let chore = nextChore(captain.voyage); chore; chore = nextChore(captain.voyage))
    captain.onDeck(chore);
}

/** At the lockers: lighten the pack, and then replace whatever of the outfit is lost or worn out. */
function nextChore({ gear, lockers }) {
  const isLacking = (stack) => {
    const inUse = isOutfit(stack) && equippedAt(gear, placeOf(stack.item));
    return isOutfit(stack) && !(inUse && isOutfit(inUse));
  };
  const isClutter = (stack) =>
    isSpareArms(stack) ||
    (isKit(stack) && !stack.isEquipped) ||
    ["salvage", "artifact", "food"].includes(stack.item.category);
  const clutter = gear.stacks.findIndex(isClutter);
  if (clutter >= 0) return { type: "stow", index: clutter, count: gear.stacks[clutter].count };
  const toPutOn = gear.stacks.findIndex(isLacking);
  if (toPutOn >= 0) {
    const isWeapon = gear.stacks[toPutOn].item.category === "weapon";
    return { type: isWeapon ? "ready" : "wear", index: toPutOn };
  }
  const toFetch = lockers.findIndex(
    (stack) => isLacking(stack) || stack.item.category === "medical",
  );
  return toFetch >= 0 ? { type: "fetch", index: toFetch, count: 1 } : undefined;
}
