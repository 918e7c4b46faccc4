/** Turns the events of a wreck into messages. */
import { THEME } from "../../art/theme.ts";
import { ARMOUR } from "../../content/armour.ts";
import type { Tile } from "../../content/tiles/tile.ts";
import type { TileKind } from "../../content/tiles.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import { capitalised, counted, listed, withArticle } from "../../core/words.ts";
import type { CrawlEvent, Refusal, Sighting } from "../../game/crawl/events.ts";
import { stackPhrase } from "../../world/gear/describe.ts";
import { spelt } from "../../world/phrases.ts";
import { tileIn, type WreckOrRuin } from "../../world/ruin/ruin.ts";
import { bearingWords } from "./bearings.ts";
import { describeEffect, describeHits, describeHurt, type Hit } from "./blows.ts";
import { describeItemEvent, itemSpan, stackSpan } from "./items.ts";
import { describeDeed, monsterSpan, the } from "./monsters.ts";
import { say } from "./say.ts";
import { describeSurvivorEvent } from "./sought.ts";

type EventOf<Type extends CrawlEvent["type"]> = CrawlEvent & { type: Type };
type Stirring = EventOf<"did"> & { deed: "wakes" };

const REFUSALS: Readonly<Record<Refusal, string>> = {
  held: "You can't pull free. Kill it, stun it or knock it off.",
  squeeze: "You can't squeeze through there.",
  empty: "Your gun is empty. Reload it first.",
  loaded: "Your gun is already full.",
  noAim: "Nothing is aimed at. Move the aim first.",
  noDoor: "There is no open door beside you.",
  doorBlocked: "Something is in the doorway.",
};

export function describeCrawlEvents(events: readonly CrawlEvent[], premises: WreckOrRuin): Line[] {
  const tileOf = (kind: TileKind) => tileIn(premises, kind);
  const isShot = events.some((event) => event.type === "shot" && !event.by);
  return events.flatMap((event, index) => {
    if (isStirring(event)) return describeStirring(event, events);
    if (event.type === "hurt") return [describeHurt(event, events[index - 1])];
    if (event.type === "hit" && isSameVolley(events[index - 1], event)) return [];
    const line =
      event.type === "hit"
        ? describeHits(volleyFrom(event, events.slice(index + 1)), isShot)
        : describe(event, tileOf);
    return line?.length ? [line] : [];
  });
}

/** "You see a bilge-hound, 3 north 2 east." Those of one kind share a line. */
export function describeSpotted(events: readonly CrawlEvent[], you: Point): Line[] {
  const seen = events.flatMap((event) => (event.type === "spotted" ? event.monster : []));
  const groups = Map.groupBy(seen, ({ name, kind }) => name ?? kind);
  return [...groups.values()].flatMap(([nearest, ...others]) =>
    nearest ? [describeSighting(nearest, others.length + 1, you)] : [],
  );
}

function describeSighting(nearest: Sighting, count: number, you: Point): Line {
  const { text, colour } = monsterSpan(nearest.kind);
  const where = bearingWords(you, nearest);
  if (count > 1) return say`You see ${span(counted(count, text), colour)}, the nearest ${where}.`;
  const kind = span(withArticle(text), colour);
  return say`You see ${nearest.name ? say`${the(nearest)}, ${kind}` : kind}, ${where}.`;
}

export function isStirring(event: CrawlEvent): event is Stirring {
  return event.type === "did" && event.deed === "wakes";
}

/** Those of one kind share a line, as do all in the dark, since you can't count what you only hear. */
function describeStirring(event: Stirring, events: readonly CrawlEvent[]): Line[] {
  const groupOf = ({ monster }: Stirring) => monster.isSeen && (monster.name ?? monster.kind);
  const group = events.filter(isStirring).filter((other) => groupOf(other) === groupOf(event));
  if (event !== group[0]) return [];
  const { monster } = event;
  if (group.length === 1 || !monster.isSeen) return [describeDeed(monster, "wakes") ?? []];
  const { text, colour } = monsterSpan(monster.kind);
  return [say`${span(capitalised(spelt(group.length, text)), colour)} stir.`];
}

function isSameVolley(event: CrawlEvent | undefined, hit: Hit): event is Hit {
  return (
    event?.type === "hit" && samePoint(event.monster, hit.monster) && event.isYours && hit.isYours
  );
}

function volleyFrom(first: Hit, later: readonly CrawlEvent[]): [Hit, ...Hit[]] {
  const volley: [Hit, ...Hit[]] = [first];
  for (const event of later) {
    if (!isSameVolley(event, first)) break;
    volley.push(event);
  }
  return volley;
}

function describe(
  event: Exclude<CrawlEvent, { type: "hit" | "hurt" }>,
  tileOf: (kind: TileKind) => Tile,
): Line | undefined {
  if ("survivor" in event) return describeSurvivorEvent(event);
  switch (event.type) {
    case "refused":
      return [span(REFUSALS[event.reason], THEME.warning)];
    case "bumped":
      return describeTile(tileOf(event.tile));
    case "doorClosed":
      return say`You slide the door shut.`;
    case "underfoot":
      return say`You left ${listed(event.stacks.map(stackPhrase))} here.`;
    case "reloaded":
      return say`You reload.`;
    case "patched":
      return describePatch(event);
    case "ate":
      return say`You eat ${itemSpan(event.item)}.`;
    case "missed":
      return event.monster ? say`You miss ${the(event.monster)}.` : say`The shot hits nothing.`;
    case "affected":
      return describeEffect(event.effect, event.monster);
    case "suffered":
      return describeSuffering(event);
    case "armourWore":
      return describeWear(event);
    case "did":
      return describeDeed(event.monster, event.deed);
    case "stole":
      return say`${the(event.monster)} makes off with ${stackSpan(event.stack)}!`;
    case "exploded":
      return event.monster ? say`${the(event.monster)} bursts!` : say`A fuel drum goes up!`;
    case "ignited":
      return event.isSeen ? say`Fire takes the ${tileOf(event.tile).name}.` : undefined;
    case "searched":
      return say`You feel along the walls, and find nothing yet.`;
    case "doorFound": {
      const how = event.isByChance
        ? "A seam in the wall catches your eye"
        : "A stone gives under your hand";
      return [span(`${how}: a secret door!`, THEME.good)];
    }
    case "draughtFelt":
      return [span("You feel a draught, from a wall with no door in it.", THEME.key)];
    case "quarrySlain":
      return [span(`That is the end of ${event.name}.`, THEME.good)];
    case "lostTurn":
      return [span("You reel, and lose a turn.", THEME.danger)];
    case "flamesOut":
      return say`The flames go out.`;
    case "lampDimmed":
      return [span("Something is drinking the light from your lamp.", THEME.warning)];
    case "lampRecovered":
      return say`Your lamp burns bright again.`;
    case "ended":
      return event.ending === "died" ? [span("Your lamp goes out.", THEME.danger)] : undefined;
    case "doorOpened":
    case "logRead":
    case "spotted":
    case "shot":
    case "zapped":
      return undefined;
    default:
      return describeItemEvent(event);
  }
}

/** Walls need no introduction. */
function describeTile({ name, about }: Tile): Line | undefined {
  return about ? [span(`${capitalised(name)}. ${about}`, THEME.text)] : undefined;
}

function describePatch({ healed, stopped }: EventOf<"patched">): Line {
  const gain = healed > 0 ? [span(": ", THEME.bright), span(`+${healed} health`, THEME.good)] : [];
  const relief = stopped.length > 0 ? ` It stops the ${listed(stopped)}.` : "";
  return say`You slap on a medpatch${gain}.${relief}`;
}

function describeSuffering({ monster, damageType, dealt }: EventOf<"suffered">): Line | undefined {
  const verb = damageType === "burn" ? "burns" : "bleeds";
  return monster.isSeen ? say`${the(monster)} ${verb} for ${dealt}.` : undefined;
}

function describeWear({ armour, to }: EventOf<"armourWore">): Line {
  const isPlural = ARMOUR[armour.kind].isPair && !armour.title;
  const state = to === "half" ? "wearing thin: 1 less guard" : "worn out: no guard at all";
  const name = armour.title ?? `Your ${ARMOUR[armour.kind].name}`;
  return [span(`${name} ${isPlural ? "are" : "is"} ${state}.`, THEME.warning)];
}
