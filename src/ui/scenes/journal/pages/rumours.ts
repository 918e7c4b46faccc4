import { markOf, starColour, WRECK } from "../../../../art/maps/marks.ts";
import { THEME } from "../../../../art/theme.ts";
import { ORES } from "../../../../content/ores.ts";
import { SYSTEM_KINDS } from "../../../../content/systems.ts";
import { lineText, span } from "../../../../core/spans.ts";
import { capitalised, grouped } from "../../../../core/words.ts";
import type { Fact, Rumour } from "../../../../game/trade/rumours.ts";
import { freshRumours } from "../../../../game/trade/tavern.ts";
import type { Voyage } from "../../../../game/voyage/voyage.ts";
import { beaconById } from "../../../../world/space/beacons.ts";
import { peopleSpan } from "../../../words/contracts/names.ts";
import { dayName, dayNumber } from "../../../words/days.ts";
import { tellRumour } from "../../../words/rumours.ts";
import { Gazetteer } from "../gazetteer.ts";
import type { Entry, Page } from "../page.ts";

const SUBJECTS: readonly [Fact["type"], string][] = [
  ["wreck", "Of wrecks"],
  ["ore", "Of prices"],
  ["system", "Of systems"],
];

export const RUMOURS: Page = {
  name: "Rumours",
  empty: "You have heard nothing that still holds. Buy a round in any city's tavern.",
  sections(voyage) {
    const gazetteer = new Gazetteer(voyage);
    const rumours = freshRumours(voyage).toReversed();
    return SUBJECTS.map(([type, heading]) => ({
      heading,
      columns: ["System", "Away", "Day"],
      entries: rumours
        .filter(({ fact }) => fact.type === type)
        .map((rumour) => entryOf(voyage, gazetteer, rumour)),
    }));
  },
};

function entryOf(voyage: Voyage, gazetteer: Gazetteer, rumour: Rumour): Entry {
  const { fact, teller, day } = rumour;
  const { place, ...subject } = subjectOf(voyage, gazetteer, fact);
  const spot = { system: fact.system, place };
  const words = tellRumour(voyage.seed, rumour);
  return {
    ...subject,
    cells: [gazetteer.systemName(spot), gazetteer.away(spot), dayNumber(day)],
    spot,
    keywords: lineText(words),
    picture: gazetteer.picture(spot),
    detail: () => [
      { prose: words },
      ...gazetteer.rows(spot),
      { label: "Heard", value: dayName(day) },
      { label: "Teller", value: [peopleSpan(teller)] },
    ],
  };
}

function subjectOf(
  { seed }: Voyage,
  gazetteer: Gazetteer,
  fact: Fact,
): Pick<Entry, "sign" | "name"> & { place?: string | undefined } {
  if (fact.type === "wreck") {
    const beacon = beaconById(seed, fact.id);
    return { sign: WRECK, name: beacon?.name ?? "A wreck", place: beacon?.place };
  }
  if (fact.type === "ore") {
    const { name, colour } = ORES[fact.ore];
    const text = `${capitalised(name)} at ${grouped(fact.price)} a ton`;
    return { sign: span("◆", colour), name: text, place: fact.place };
  }
  const site = gazetteer.site(fact);
  if (!site) return { sign: span(" ", THEME.label), name: "A system" };
  const sign = span(markOf(site, true), starColour(site));
  return { sign, name: `${site.name}, ${SYSTEM_KINDS[site.kind].name}` };
}
