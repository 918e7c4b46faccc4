/** Ranks, and what each is good for. */

import { PRIVILEGES, RANKS, type Rank } from "../../../content/contracts/ranks.ts";
import { ALL_TEMPLATES, TEMPLATES } from "../../../content/contracts/templates.ts";
import { PEOPLES, type People } from "../../../content/peoples.ts";
import { plural } from "../../../core/words.ts";
import { rankWith, standingWith } from "../../../game/contracts/standing.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { standingText } from "./names.ts";

export function standingWords(voyage: Voyage, people: People): string {
  const { name } = RANKS[rankWith(voyage, people)];
  return `Among the ${PEOPLES[people].name} you are ${name}, with standing ${standingText(standingWith(voyage, people))}.`;
}

/** What a rank opens that the one below does not. */
export function openedBy(rank: Rank): string[] {
  const more = Math.round((RANKS[rank].payShare - 1) * 100);
  return [
    ...(rank === PRIVILEGES.palace ? ["the palace"] : []),
    ...(rank === PRIVILEGES.rareStock ? ["the armourers' rare stock"] : []),
    ...(rank === "stranger" ? ["most work"] : workFor(rank)),
    ...(more === 0 ? [] : [`${Math.abs(more)}% ${more > 0 ? "more" : "less"} pay`]),
  ];
}

function workFor(rank: Rank): string[] {
  return ALL_TEMPLATES.filter((kind) => TEMPLATES[kind].rank === rank).map((kind) => {
    const name = TEMPLATES[kind].name.toLowerCase();
    return TEMPLATES[kind].steps[0]?.rule === "supply" ? name : plural(name);
  });
}
