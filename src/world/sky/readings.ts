/**
 * What each people says of an event. Lines are dealt like cards through a stretch of a system's
 * days, so that none comes round again while another that fits is still unused.
 */
import type { People } from "../../content/peoples.ts";
import { SKY_VOICES } from "../../content/sky/voices.ts";
import { Dice } from "../../core/dice.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { canFill, type Facts, filled } from "../phrases.ts";
import type { StarSystem } from "../space/types.ts";
import { prepareSkyEvents, skyEvents } from "./events.ts";
import { customFor } from "./heeding.ts";
import { factsOf } from "./names.ts";
import { aspectOf } from "./portent.ts";
import type { SkyEvent } from "./types.ts";

const STRETCH_DAYS = 360;
/** Once all have been used, the next line is one of this many that have rested longest. */
const CHOICES = 2;

const recent = new Gradual<Map<string, string>>(32);

export function readingOf(system: StarSystem, event: SkyEvent, people: People): string {
  return finished(prepareReading(system, event, people));
}

export function* prepareReading(
  system: StarSystem,
  event: SkyEvent,
  people: People,
): Steps<string> {
  const stretch = Math.floor(event.day / STRETCH_DAYS);
  const path = `system/${system.n}/readings/${people}/${stretch}`;
  const readings = yield* recent.prepare(`${system.seed}/${path}`, function* () {
    const dealer = new Dealer(Dice.at(system.seed, path));
    const [fromDay, toDay] = [stretch * STRETCH_DAYS, (stretch + 1) * STRETCH_DAYS];
    yield* prepareSkyEvents(system, fromDay, toDay);
    const dealt = new Map<string, string>();
    for (const each of skyEvents(system, fromDay, toDay)) {
      yield dealt.set(each.id, read(system, each, people, dealer));
    }
    return dealt;
  });
  // An event that no almanac lists, such as one seen from a bare moon, has a deal of its own.
  const alone = () => new Dealer(Dice.at(system.seed, `${path}/${event.id}`));
  return readings.get(event.id) ?? read(system, event, people, alone());
}

function read(system: StarSystem, event: SkyEvent, people: People, dealer: Dealer): string {
  const { customs, shrugs } = SKY_VOICES[people];
  const facts = factsOf(system, event, people);
  const custom = customFor(people, system, event);
  const lore = custom && customs[custom.name];
  if (lore) return `${dealer.deal(lore.sights, facts)} ${dealer.deal(lore.meanings, facts)}`;
  // The general shrugs speak of a world far off, not the one underfoot.
  const general = event.bodies.includes(event.seenFrom) ? [] : shrugs.any;
  return dealer.deal([...general, ...(shrugs[aspectOf(event)] ?? [])], facts);
}

class Dealer {
  /** The stalest first. */
  private readonly used = new Set<string>();
  private readonly said = new Set<string>();

  constructor(private readonly dice: Dice) {}

  /** One of the lines that the facts can fill, filled. */
  deal(lines: readonly string[], facts: Facts): string {
    const fitting = lines.filter((line) => canFill(line, facts));
    const fresh = fitting.filter((line) => !this.used.has(line));
    const line = this.dice.pick(fresh.length > 0 ? fresh : this.rested(fitting, facts));
    this.used.delete(line);
    this.used.add(line);
    const text = filled(line, facts);
    this.said.add(text);
    return text;
  }

  /** The stalest few; and if it can be helped, none that would come out word for word as before. */
  private rested(lines: readonly string[], facts: Facts): string[] {
    const stalest = [...this.used].filter((line) => lines.includes(line));
    const unsaid = stalest.filter((line) => !this.said.has(filled(line, facts)));
    return (unsaid.length > 0 ? unsaid : stalest).slice(0, CHOICES);
  }
}
