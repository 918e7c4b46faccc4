import { FAILING_WRECK, WRECK } from "../../../../art/maps/marks.ts";
import { Portrait } from "../../../../art/maps/portrait.ts";
import { THEME } from "../../../../art/theme.ts";
import { HULLS } from "../../../../content/hulls.ts";
import { PEOPLES } from "../../../../content/peoples.ts";
import { type Span, span } from "../../../../core/spans.ts";
import { capitalised, counted, percent, withArticle } from "../../../../core/words.ts";
import { leftAboard } from "../../../../game/logbook/aboard.ts";
import { KEPT } from "../../../../game/logbook/logbook.ts";
import {
  type Fate,
  isStillThere,
  type LoggedWreck,
  loggedWrecks,
} from "../../../../game/logbook/wrecks.ts";
import { wreckRumour } from "../../../../game/trade/rumours.ts";
import type { Boarding, Ending, Voyage } from "../../../../game/voyage/voyage.ts";
import { knownWreck } from "../../../../game/voyage/wrecks.ts";
import type { Row } from "../../../widgets/report.ts";
import { dayName } from "../../../words/days.ts";
import { dangerSpan } from "../../../words/labels.ts";
import { aboardPhrase } from "../../../words/rumours.ts";
import { totalWorth, worthRows } from "../../../words/worth.ts";
import { Gazetteer } from "../gazetteer.ts";
import type { Entry, Page } from "../page.ts";

type Identity = Pick<Boarding, "people" | "hull" | "danger">;

const FATES: Readonly<Record<Fate, Span>> = {
  calling: span("calling", THEME.text),
  failing: span("failing", THEME.warning),
  silent: span("dead", THEME.warning),
  gone: span("emptied", THEME.label),
  lost: span("lost", THEME.label),
};
const ENDINGS: Readonly<Record<Ending, Span>> = {
  left: span("boarded", THEME.good),
  stripped: span("stripped", THEME.good),
  abandoned: span("abandoned", THEME.warning),
  died: span("died", THEME.danger),
};
const PAST = span("×", THEME.label);

export const WRECKS: Page = {
  name: "Wrecks",
  empty: "Every beacon that you pick up will be listed here.",
  sections(voyage) {
    const gazetteer = new Gazetteer(voyage);
    const wrecks = loggedWrecks(voyage);
    const entriesOf = (isWanted: (wreck: LoggedWreck) => boolean) =>
      wrecks.filter(isWanted).map((wreck) => entryOf(voyage, gazetteer, wreck));
    const columns = ["System", "Away", "You"];
    return [
      { heading: "Calling", columns, entries: entriesOf(({ fate }) => fate === "calling") },
      {
        heading: "Failing",
        columns,
        entries: entriesOf(({ fate }) => fate === "failing" || fate === "silent"),
      },
      {
        heading: "Lost",
        columns: ["System", "Since", "You"],
        entries: entriesOf((wreck) => !isStillThere(wreck)),
      },
      { heading: "Other boardings", columns: ["", "When", "You"], entries: others(voyage, wrecks) },
    ];
  },
};

function entryOf(voyage: Voyage, gazetteer: Gazetteer, wreck: LoggedWreck): Entry {
  const { note, beacon, system, fate, boarding } = wreck;
  const spot = { system, place: beacon.place };
  const isThere = isStillThere(wreck);
  const sign = fate === "calling" ? WRECK : { ...FAILING_WRECK, text: "!" };
  const ended = fate === "gone" && boarding ? boarding.day : beacon.lastDay;
  const when = isThere ? gazetteer.away(spot) : [span(dayName(ended), THEME.label)];
  return {
    sign: isThere ? sign : PAST,
    name: beacon.name,
    cells: [gazetteer.systemName(spot), when, [dealingsWith(voyage, wreck)]],
    isPast: !isThere,
    spot: isThere ? spot : undefined,
    keywords: `${sortOf(beacon)} ${FATES[fate].text} ${gazetteer.place(spot)?.name}`,
    picture: Portrait.ofHulk(voyage.seed, beacon),
    detail: () => [
      ...identityRows(beacon),
      { label: "Beacon", value: [FATES[fate]] },
      { label: "Picked up", value: dayName(note.day) },
      ...gazetteer.rows(spot),
      ...hearsayRows(voyage, wreck),
      ...(boarding ? [...boardingRows(boarding), ...leavingsRows(voyage, wreck)] : []),
    ],
  };
}

function dealingsWith({ boardedId }: Voyage, { note, boarding }: LoggedWreck): Span {
  if (note.id === boardedId) return span("aboard", THEME.key);
  if (boarding) return ENDINGS[boarding.ending];
  if (note.isSeen) return span("seen", THEME.text);
  return note.isHeardOf ? span("heard of", THEME.key) : span("unseen", THEME.label);
}

/** The latest of those with no beacon in the log, such as tip-offs. */
function others({ boardings }: Voyage, wrecks: readonly LoggedWreck[]): Entry[] {
  const logged = new Set(wrecks.flatMap(({ boarding }) => boarding?.name ?? []));
  return boardings
    .slice(-KEPT.boardedWrecks)
    .filter(({ name }) => !logged.has(name))
    .toReversed()
    .map((boarding) => ({
      sign: PAST,
      name: boarding.name,
      cells: ["", [span(dayName(boarding.day), THEME.label)], [ENDINGS[boarding.ending]]],
      isPast: true,
      keywords: sortOf(boarding),
      detail: () => [...identityRows(boarding), ...boardingRows(boarding)],
    }));
}

function sortOf({ people, hull }: Identity): string {
  return `${PEOPLES[people].name} ${HULLS[hull].name}`;
}

function identityRows(wreck: Identity): Row[] {
  return [
    { prose: `${capitalised(withArticle(sortOf(wreck)))}.` },
    { label: "Feels", value: [dangerSpan(wreck.danger)] },
  ];
}

function hearsayRows({ hearsay }: Voyage, wreck: LoggedWreck): Row[] {
  const rumour = wreckRumour(hearsay, wreck.note.id);
  if (!rumour || wreck.boarding || !isStillThere(wreck)) return [];
  return [
    { heading: "Rumour" },
    { label: "Holds", value: aboardPhrase(rumour.aboard) },
    { label: "Fails", value: dayName(rumour.lastDay) },
  ];
}

function boardingRows({ day, ending, killer, kills, explored }: Boarding): Row[] {
  return [
    { heading: `Boarded on ${dayName(day).toLowerCase()}` },
    killer
      ? { label: "Killed by", value: [span(killer, THEME.danger)] }
      : { label: "Outcome", value: [ENDINGS[ending]] },
    { label: "Seen", value: percent(explored) },
    { label: "Monsters killed", value: String(kills) },
  ];
}

/** Thing by thing while the wreck lasts, and afterwards only their sum. */
function leavingsRows(voyage: Voyage, wreck: LoggedWreck): Row[] {
  const { id, visit } = wreck.note;
  const heading = { heading: "Left aboard" };
  if (!visit || visit.things === 0) return [heading, { prose: "Nothing that you saw." }];
  const remains = isStillThere(wreck) ? knownWreck(voyage, id)?.remains : undefined;
  const worth = visit.worth > 0 ? `, worth about ${counted(visit.worth, "credit")}` : "";
  if (!remains) return [heading, { prose: `${counted(visit.things, "thing")}${worth}.` }];
  const stacks = leftAboard(remains);
  return [heading, ...worthRows(stacks), { label: "In all", value: totalWorth(stacks) }];
}
