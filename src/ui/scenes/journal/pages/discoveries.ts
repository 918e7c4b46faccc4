import { markOf, placeMark, starColour } from "../../../../art/maps/marks.ts";
import { THEME } from "../../../../art/theme.ts";
import { ALL_MONSTERS, MONSTERS, type MonsterKind } from "../../../../content/monsters.ts";
import { SYSTEM_KINDS } from "../../../../content/systems.ts";
import { TERRAINS } from "../../../../content/terrains.ts";
import { span } from "../../../../core/spans.ts";
import { namesOf } from "../../../../core/tables.ts";
import { capitalised, grouped } from "../../../../core/words.ts";
import type { Lore } from "../../../../game/crawl/lore.ts";
import type { Find, Meeting, PlaceNote, SystemNote } from "../../../../game/logbook/logbook.ts";
import { currentLore, type Voyage } from "../../../../game/voyage/voyage.ts";
import {
  entryOf,
  itemColour,
  itemGlyph,
  itemName,
  plainName,
} from "../../../../world/gear/describe.ts";
import type { Place } from "../../../../world/space/types.ts";
import { theShip } from "../../../words/characters.ts";
import { peopleSpan } from "../../../words/contracts/names.ts";
import { dayName, dayNumber } from "../../../words/days.ts";
import { totalWorth } from "../../../words/worth.ts";
import { Gazetteer } from "../gazetteer.ts";
import type { Entry, Page } from "../page.ts";
import { delveSection } from "./delves.ts";

export const DISCOVERIES: Page = {
  name: "Discoveries",
  empty: "The first time that you see a thing or a place, it will be written here.",
  sections(voyage) {
    const gazetteer = new Gazetteer(voyage);
    const { finds, systems, places } = voyage.logbook;
    const visits = places.toReversed().flatMap((note) => {
      const place = gazetteer.place(note);
      return place ? { note, place } : [];
    });
    const cities = visits.filter(({ note, place }) => place.city && note.landed !== null);
    return [
      {
        heading: "Relics and artifacts",
        columns: ["Kind", "Day"],
        entries: finds.toReversed().map((find) => findEntry(gazetteer, find)),
      },
      {
        heading: `Monsters, ${namesOf(voyage.logbook.monsters).length} of ${ALL_MONSTERS.length}`,
        columns: ["First met on", "Day"],
        entries: monsterEntries(voyage),
      },
      delveSection(voyage, gazetteer),
      {
        heading: "Systems",
        columns: ["Kind", "Day"],
        entries: systems.toReversed().flatMap((note) => systemEntry(gazetteer, note) ?? []),
      },
      {
        heading: "Cities",
        columns: ["System", "Day"],
        entries: cities.map(({ note, place }) => cityEntry(gazetteer, note, place)),
      },
      {
        heading: "Worlds and stations",
        columns: ["System", "Day"],
        entries: visits.map(({ note, place }) => placeEntry(gazetteer, note, place)),
      },
    ];
  },
};

function findEntry(gazetteer: Gazetteer, find: Find): Entry {
  const { item } = find.stack;
  const makers = item.category === "artifact" && peopleSpan(item.people);
  return {
    sign: span(itemGlyph(item), itemColour(item)),
    name: capitalised(itemName(item)),
    cells: [entryOf(item).name, dayNumber(find.day)],
    keywords: plainName(item),
    detail: () => [
      { prose: `${capitalised(plainName(item))}. ${entryOf(item).about}` },
      ...(makers ? [{ label: "Makers", value: [makers] }] : []),
      { label: "Worth", value: totalWorth([find.stack]) },
      { label: makers ? "Identified" : "Came by", value: dayName(find.day) },
      { label: "At", value: gazetteer.place(find)?.name ?? gazetteer.systemName(find) },
    ],
  };
}

function monsterEntries(voyage: Voyage): Entry[] {
  const { monsters } = voyage.logbook;
  return namesOf(monsters)
    .toReversed()
    .flatMap((kind) => {
      const meeting = monsters[kind];
      return meeting ? monsterEntry(kind, meeting, currentLore(voyage)) : [];
    });
}

function monsterEntry(kind: MonsterKind, { day, wreck }: Meeting, lore: Lore): Entry {
  const { name, glyph, colour, about } = MONSTERS[kind];
  const { kills = 0, reactions = {} } = lore[kind] ?? {};
  const tried = Object.entries(reactions).map(([label, value]) => ({ label, value }));
  return {
    sign: span(glyph, colour),
    name: capitalised(name),
    cells: [wreck, dayNumber(day)],
    detail: () => [
      { prose: about },
      { label: "First met", value: dayName(day) },
      { label: "On", value: theShip(wreck) },
      { label: "Killed", value: grouped(kills) },
      ...(tried.length > 0 ? [{ heading: "How it takes harm" }, ...tried] : []),
    ],
  };
}

function systemEntry(gazetteer: Gazetteer, note: SystemNote): Entry | undefined {
  const site = gazetteer.site(note);
  if (!site) return undefined;
  const kind = SYSTEM_KINDS[site.kind];
  const holder = peopleSpan(site.people);
  return {
    sign: span(markOf(site, true), starColour(site)),
    name: site.name,
    cells: [kind.name, dayNumber(note.day)],
    spot: note,
    keywords: holder.text,
    picture: gazetteer.picture(note),
    detail: () => [
      { prose: kind.about },
      { label: "Held by", value: [holder] },
      { label: "Sells fuel", value: site.sellsFuel ? "yes" : "no" },
      ...gazetteer.wayTo(note),
      { label: "First reached", value: dayName(note.day) },
    ],
  };
}

function cityEntry(gazetteer: Gazetteer, note: PlaceNote, place: Place): Entry {
  return {
    ...placeEntry(gazetteer, note, place),
    sign: placeMark(place),
    name: place.city ?? place.name,
    cells: [gazetteer.systemName(note), dayNumber(note.landed ?? note.day)],
    keywords: place.name,
  };
}

function placeEntry(gazetteer: Gazetteer, note: PlaceNote, place: Place): Entry {
  const terrain = place.world && TERRAINS[place.world.terrain];
  const kind = terrain?.name ?? place.type;
  const bare = place.type === "belt" ? span("∴", THEME.text) : placeMark(place);
  const landing = place.type === "station" ? "First docked" : "First landed";
  return {
    sign: terrain ? span("●", terrain.colour) : bare,
    name: place.name,
    cells: [gazetteer.systemName(note), dayNumber(note.day)],
    spot: note,
    keywords: kind,
    picture: gazetteer.picture(note),
    detail: () => [
      { label: "Kind", value: kind },
      ...gazetteer.rows(note),
      { label: "First reached", value: dayName(note.day) },
      ...(note.landed === null ? [] : [{ label: landing, value: dayName(note.landed) }]),
    ],
  };
}
