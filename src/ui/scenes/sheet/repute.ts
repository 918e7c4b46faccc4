/** What the sky made you, and what the peoples make of you. */

import { THEME } from "../../../art/theme.ts";
import { PRIVILEGES, RANKS } from "../../../content/contracts/ranks.ts";
import { ALL_PEOPLES } from "../../../content/peoples.ts";
import { span } from "../../../core/spans.ts";
import { nextRankWith, rankWith, standingWith } from "../../../game/contracts/standing.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { birthSignOf } from "../../../world/sky/birth.ts";
import { birthLine } from "../../words/birth.ts";
import { peopleSpan, standingText } from "../../words/contracts/names.ts";
import { pair, paragraph, type Row, section } from "./section.ts";

export function birthSection({ seed, captain }: Voyage, width: number): Row[] {
  return section("Birth sign", paragraph(birthLine(birthSignOf(seed, captain)), width));
}

export function standingSection(voyage: Voyage, width: number): Row[] {
  const rows = ALL_PEOPLES.map((people) => {
    const rank = rankWith(voyage, people);
    const next = nextRankWith(voyage, people);
    const ahead = next ? ` (${RANKS[next].name} at ${RANKS[next].from})` : "";
    const now = `${RANKS[rank].name}, ${standingText(standingWith(voyage, people))}`;
    return pair([peopleSpan(people)], [span(now, THEME.bright), span(ahead, THEME.label)]);
  });
  const [palace, rare] = [RANKS[PRIVILEGES.palace], RANKS[PRIVILEGES.rareStock]];
  const opens = `Contracts earn it. Palaces give work from ${palace.from}, and armourers show rare stock from ${rare.from}.`;
  return section("Standing", [...rows, ...paragraph([span(opens, THEME.label)], width)]);
}
