import { STIPPLES } from "../../../../art/maps/marks.ts";
import { THEME } from "../../../../art/theme.ts";
import { ALL_RANKS, RANKS, type Rank } from "../../../../content/contracts/ranks.ts";
import { ALL_PEOPLES, PEOPLES, type People } from "../../../../content/peoples.ts";
import { span } from "../../../../core/spans.ts";
import { capitalised, listed } from "../../../../core/words.ts";
import { nextRankWith, rankWith, standingWith } from "../../../../game/contracts/standing.ts";
import type { Voyage } from "../../../../game/voyage/voyage.ts";
import type { Row } from "../../../widgets/report.ts";
import { openedBy, standingWords } from "../../../words/contracts/standing.ts";
import type { Entry, Page } from "../page.ts";

const RISING =
  "Finish their contracts to rise. Failing one costs standing, and giving it up costs half as much.";
const AMENDS =
  "To win them back, carry their parcels and fill their orders: the docks give such work to anyone.";

export const STANDING: Page = {
  name: "Standing",
  empty: "Nobody has heard of you.",
  sections: (voyage) => [
    {
      heading: "Peoples",
      columns: ["You are", "Standing", "Next rank"],
      entries: ALL_PEOPLES.map((people) => entryOf(voyage, people)),
    },
  ],
};

function entryOf(voyage: Voyage, people: People): Entry {
  const { name, colour } = PEOPLES[people];
  const rank = rankWith(voyage, people);
  const next = nextRankWith(voyage, people);
  const isDoubted = rank === "doubted";
  return {
    sign: span(STIPPLES[people], colour),
    name,
    cells: [
      [span(RANKS[rank].name, isDoubted ? THEME.danger : THEME.text)],
      String(standingWith(voyage, people)),
      next ? `at ${RANKS[next].from}` : "",
    ],
    detail: () => [
      { prose: `${standingWords(voyage, people)} ${isDoubted ? AMENDS : RISING}` },
      { heading: "Ranks" },
      ...ALL_RANKS.flatMap((each) => rankRows(each, each === rank)),
    ],
  };
}

function rankRows(rank: Rank, isYours: boolean): Row[] {
  const { name, from } = RANKS[rank];
  const label = `${capitalised(name)}${isYours ? " (you)" : ""}`;
  return [
    {
      label: [span(label, isYours ? THEME.key : THEME.bright)],
      value: from < 0 ? "below 0" : `from ${from}`,
    },
    { label: capitalised(listed(openedBy(rank))), value: "" },
  ];
}
