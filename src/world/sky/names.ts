/** An event's title, and its facts as words for the gaps in lines. */
import type { People } from "../../content/peoples.ts";
import { ASPECTS } from "../../content/sky/aspects.ts";
import { UNWANTED, WET } from "../../content/sky/heeding.ts";
import { SKY_VOICES } from "../../content/sky/voices.ts";
import { GIANTS } from "../../content/terrains.ts";
import { listed, withArticle } from "../../core/words.ts";
import { duration, type Facts, filled, spelt, spoken } from "../phrases.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { positionOf } from "../space/positions.ts";
import { placeIn } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { isOneOf } from "./heeding.ts";
import { aspectOf, isRetrograde, worldsOf } from "./portent.ts";
import { signsOf } from "./signs.ts";
import { type SkyEvent, STAR } from "./types.ts";

/** "Vael meets Oss in the Ladle". */
export function eventTitle(system: StarSystem, event: SkyEvent): string {
  return filled(ASPECTS[aspectOf(event)].title, namesIn(system, event));
}

/** The title in the middle of a sentence: "…as the sun enters the Ladle". */
export function eventClause(system: StarSystem, event: SkyEvent): string {
  return spoken(eventTitle(system, event));
}

/** Everything that a people could truly say of an event. */
export function factsOf(system: StarSystem, event: SkyEvent, people: People): Facts {
  return {
    ...namesIn(system, event),
    ...signFacts(system, event),
    ...worldFacts(system, event, people),
    ...sunFacts(system, event),
  };
}

function namesIn(system: StarSystem, event: SkyEvent): Facts {
  const worlds = worldsOf(system, event).map(({ name }) => spoken(name));
  const names = event.bodies.includes(STAR) ? [...worlds, "the sun"] : worlds;
  return {
    a: worlds[0],
    b: worlds[1],
    all: listed(names),
    count: spelt(names.length, "light").split(" ")[0],
    sign: event.sign,
    from: event.bodies.includes(event.seenFrom)
      ? undefined
      : nameOf(placeIn(system, event.seenFrom)),
  };
}

function signFacts(system: StarSystem, event: SkyEvent): Facts {
  const signs = signsOf(system);
  const index = signs.findIndex(({ name }) => name === event.sign);
  const stars = signs[index]?.stars ?? [];
  const step = aspectOf(event) === "backing" ? 1 : -1;
  const left = event.type === "passage" ? signs.at((index + step) % signs.length) : undefined;
  return {
    /** The sign without its article: "Ladle". */
    figure: event.sign.replace(/^the /i, ""),
    /** The first of the systems that make the sign, and how many there are. */
    star: galaxyOf(system.seed).systems[(stars[0] ?? 0) - 1]?.name,
    stars: stars.length > 1 ? spelt(stars.length, "star") : undefined,
    /** The sign that a passage leaves. */
    left: left?.name,
  };
}

function worldFacts(system: StarSystem, event: SkyEvent, people: People): Facts {
  const worlds = worldsOf(system, event);
  const [a, b] = worlds;
  const nature = (place?: Place) => {
    if (!place?.world) return undefined;
    return place.parent ? "moon" : SKY_VOICES[people].natures[place.world.terrain];
  };
  const [aKind, bKind] = [nature(a), nature(b)];
  const wet = worlds.find(isOneOf(WET));
  const which = (test: (place: Place) => unknown) => nameOf(worlds.find(test));
  return {
    aKind,
    /** With its article, and only beside a world of another kind. */
    anA: aKind && aKind !== bKind ? withArticle(aKind) : undefined,
    aB: bKind && aKind !== bKind ? withArticle(bKind) : undefined,
    giant: which(isOneOf(GIANTS)),
    lesser: which((place) => !isOneOf(GIANTS)(place)),
    unwanted: which(isOneOf(UNWANTED)),
    wet: nameOf(wet),
    other: which((place) => place !== wet),
    ringed: which(({ world }) => world?.hasRings),
    backward: which(({ id }) => isRetrograde(system, event, id)),
    /** A city on one of the worlds, other than the one that is watching. */
    city: worlds.find(({ id, city }) => city && id !== event.seenFrom)?.city ?? undefined,
    moon: nameOf(system.places.find(({ parent, id }) => parent === a?.id && id !== event.seenFrom)),
    year: a && !a.parent ? duration(a.orbit.periodDays) : undefined,
    gap: event.separationDeg === undefined ? undefined : angle(event.separationDeg),
  };
}

/** How far the first world is from the sun, and which side of it a meeting with the sun is on. */
function sunFacts(system: StarSystem, event: SkyEvent): Facts {
  const [world] = worldsOf(system, event);
  const watcher = placeIn(system, event.seenFrom);
  if (!world || !watcher) return {};
  const there = positionOf(system, world, event.day);
  const here = positionOf(system, watcher, event.day);
  const distance = `${Math.sqrt(there.x * there.x + there.y * there.y).toFixed(2)} AU`;
  if (aspectOf(event) !== "hiding") return { distance };
  const isBehind = there.x * here.x + there.y * here.y < 0;
  return isBehind ? { behind: nameOf(world) } : { before: nameOf(world) };
}

function nameOf(place: Place | undefined): string | undefined {
  return place && spoken(place.name);
}

function angle(degrees: number): string {
  if (degrees < 0.15) return "a hair";
  if (degrees < 0.4) return "a quarter of a degree";
  if (degrees < 0.75) return "half a degree";
  return degrees < 1.5 ? "a degree" : spelt(degrees, "degree");
}
