import type { Seed } from "../core/seed.ts";
import { inherit } from "../game/guide/progress.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { wholeSaves } from "../store/on-demand.ts";
import type { OpenSave, SaveEntry, SaveProblem, SaveSummary, Saves } from "../store/saves.ts";
import { Session } from "./session.ts";

/** A character just taken up, and what the player should hear about how they loaded. */
export interface Opened {
  session: Session;
  notices: readonly string[];
}

/** Everyone who can be played, and who is being. Only playing someone locks them. */
export class Characters {
  /**
   * The one being played comes last. Any before it could not be saved when they were put down, and
   * stay open until they can be.
   */
  private readonly sessions = new Map<string, Session>();
  private listed: SaveEntry[] = [];

  constructor(
    private readonly saves: Saves,
    private readonly warn: (text: string) => void,
  ) {
    this.refresh();
  }

  /** The characters, last played first, then the files that can't be played. */
  get entries(): SaveEntry[] {
    const open = Array.from(this.sessions, ([id, { voyage }]) => entryFor(id, voyage));
    return [...open.reverse(), ...this.listed.filter(({ id }) => !this.sessions.has(id))];
  }

  /** Whoever `enter` carries on as. */
  get latest(): SaveSummary | undefined {
    return this.entries.find((entry) => entry.kind === "character");
  }

  get problems(): SaveProblem[] {
    return this.entries.filter((entry) => entry.kind === "problem");
  }

  /** A file that can't be played and is newer than any that can, until someone is played. */
  get lostLatest(): SaveProblem | undefined {
    if (this.sessions.size > 0) return undefined;
    const [newest] = this.problems.sort((a, b) => b.changedAt.getTime() - a.changedAt.getTime());
    const playedAt = this.latest?.playedAt ?? new Date(0);
    return newest && newest.changedAt > playedAt ? newest : undefined;
  }

  /** Why someone's progress isn't on disk, if it isn't. */
  get failure(): string | undefined {
    const failures = Array.from(this.sessions.values()).flatMap(({ failure }) => failure ?? []);
    return failures.length > 0 ? failures.join(" ") : undefined;
  }

  /** Reads the folder again. */
  refresh(): void {
    this.listed = this.saves.list();
  }

  /** They start out knowing whatever the others have been taught. */
  create(voyage: Voyage): Opened {
    for (const elder of this.entries) {
      if (elder.kind === "character") inherit(voyage.progress, elder.progress);
    }
    return this.takeUp(this.saves.create(voyage));
  }

  /** Throws a `SaveError` if they can't be played, leaving whoever was being played as they were. */
  open(id: string): Opened {
    return this.takeUp(this.saves.open(id));
  }

  /** A copy of whoever was played last, unless they are being played already. */
  peekAtLatest(): Voyage | undefined {
    const { latest } = this;
    return latest && !this.sessions.has(latest.id) ? this.saves.peek(latest.id) : undefined;
  }

  latestSeed(): Seed | undefined {
    const { latest } = this;
    return latest && this.saves.peekAtSeed(latest.id);
  }

  /** Throws a `SaveError` if it can't be done. */
  remove(id: string): void {
    this.saves.remove(id);
    this.putDown(id);
    this.refresh();
  }

  save(): void {
    const playing = Array.from(this.sessions.values()).at(-1);
    for (const [id, session] of this.sessions) {
      session.save();
      if (session === playing || session.failure) continue;
      this.listed = [entryFor(id, session.voyage), ...this.listed.filter((old) => old.id !== id)];
      this.putDown(id);
    }
  }

  /**
   * Puts down whoever is being played without saving them, for when a command has been cut short:
   * half of one could leave a thing in two places. Returns what the player should be told.
   */
  forsake(): string | undefined {
    const playing = Array.from(this.sessions).at(-1);
    if (!playing) return undefined;
    const [id, { failure }] = playing;
    this.putDown(id);
    return failure ?? "The crash cut a move short, so the save from just before it stands.";
  }

  /** Saves once the frame that is due has been drawn, without holding up a key. */
  saveSoon(): void {
    // Those who wait for the disk are put down as soon as it has them.
    if (this.sessions.size > 1) this.save();
    else for (const session of this.sessions.values()) session.saveSoon();
  }

  private takeUp(file: OpenSave): Opened {
    const known = this.sessions.get(file.id);
    const session = known ?? new Session(file, this.warn);
    this.sessions.delete(file.id);
    this.sessions.set(file.id, session);
    this.save();
    return { session, notices: known ? [] : file.notices };
  }

  private putDown(id: string): void {
    this.sessions.get(id)?.close();
    this.sessions.delete(id);
  }
}

function entryFor(id: string, voyage: Voyage): SaveSummary {
  const here = { playedAt: new Date(), isOpenElsewhere: false };
  return { kind: "character", id, ...wholeSaves.summary().summaryOf(voyage), ...here };
}
