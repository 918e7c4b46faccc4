/**
 * A voyage's bytes, time after time. Most of a long career stays as it is from one save to the next,
 * so only what has changed is checked and encoded again.
 */
import { namesOf } from "../core/tables.ts";
import { newLedger } from "../game/contracts/state.ts";
import type { Remains } from "../game/crawl/remains.ts";
import { newDelves } from "../game/delves/state.ts";
import { newLogbook } from "../game/logbook/logbook.ts";
import { newRuins } from "../game/ruins/state.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { bodyOf, faultIn, lineFor } from "./format.ts";

type Field = keyof Voyage;

/** What stands in for a large field that has been checked already. No other field depends on one. */
const BLANKS: Partial<Voyage> = {
  boardings: [],
  cities: [],
  crawl: null,
  delves: newDelves(),
  ledger: newLedger(),
  lockers: [],
  logbook: newLogbook(),
  messages: [],
  racks: [],
  ruins: newRuins(),
  workings: [],
  wrecks: [],
};

export class Snapshots {
  private readonly fields = new Map<Field, { json: string; line: Buffer }>();
  /** Hashes of the remains in the last snapshot. They are the dearest things to check. */
  private soundRemains = new Set<unknown>();
  private body: Buffer = Buffer.alloc(0);

  /** `isSound` if it has just been loaded, and so checked. */
  constructor(
    private readonly voyage: Voyage,
    isSound: boolean,
  ) {
    if (isSound) this.keep(this.changes());
  }

  /**
   * All of a save but its heading: the very same buffer, if nothing has changed. Throws rather than
   * give one that wouldn't load, since a bug in memory mustn't spoil the save and then its copy.
   */
  take(): Buffer {
    const changes = this.changes();
    if (changes.size === 0) return this.body;
    const fault = faultIn(this.unchecked(changes));
    if (fault) throw new Error(`the game's ${fault}`);
    this.keep(changes);
    return this.body;
  }

  /** The JSON of each field that is not as it was. */
  private changes(): Map<Field, string> {
    const changes = new Map<Field, string>();
    for (const field of namesOf(this.voyage)) {
      const json = JSON.stringify(this.voyage[field]);
      if (json !== this.fields.get(field)?.json) changes.set(field, json);
    }
    return changes;
  }

  private unchecked(changes: Map<Field, string>): Voyage {
    const blanks = Object.entries(BLANKS).filter(([field]) => !changes.has(field as Field));
    const rest: Voyage = { ...this.voyage, ...Object.fromEntries(blanks) };
    const lighten = <Site extends { remains: Remains | null }>(site: Site): Site =>
      this.soundRemains.has(hashOf(site)) ? { ...site, remains: null } : site;
    const ruins = { ...rest.ruins, entered: rest.ruins.entered.map(lighten) };
    return { ...rest, ruins, wrecks: rest.wrecks.map(lighten) };
  }

  private keep(changes: Map<Field, string>): void {
    for (const [field, json] of changes) {
      this.fields.set(field, { json, line: lineFor(field, json) });
    }
    this.body = bodyOf(Array.from(this.fields.values(), ({ line }) => line));
    if (!changes.has("wrecks") && !changes.has("ruins")) return;
    const { wrecks, ruins } = this.voyage;
    this.soundRemains = new Set([...wrecks, ...ruins.entered].map(hashOf));
  }
}

function hashOf({ remains }: { remains: Remains | null }): unknown {
  return Bun.hash(JSON.stringify(remains));
}
