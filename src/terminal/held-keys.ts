import { type KeyEvent, withoutModifiers } from "./events.ts";

/** Without releases, the same key again within this many milliseconds is taken to be held. */
const REPEAT_GAP = 100;

interface Hold {
  name: string;
  /** It went down in an earlier scene, and means nothing to this one. */
  isStale: boolean;
}

/** What a key event means to the scene on show. */
export type Stroke = "press" | "repeat" | "nothing";

/** Knows which keys are down, and so which events are fresh presses. */
export class HeldKeys {
  private readonly holds = new Map<string, Hold>();
  /** The only key that can be repeating. */
  private newest: string | undefined;
  private seesReleases = false;
  /** The last key, if it went down while releases were not reported. */
  private unseen: { name: string; time: number } | undefined;

  /** Whether a key from an earlier scene may still be repeating. */
  get isStaleKeyRepeating(): boolean {
    return this.newest !== undefined && this.holds.get(this.newest)?.isStale === true;
  }

  /** Says whether the events from here on include releases. */
  expectReleases(seesReleases: boolean): void {
    this.seesReleases = seesReleases;
    if (!seesReleases) this.holds.clear();
  }

  /** `time` is in milliseconds. */
  read(key: KeyEvent, time: number): Stroke {
    if (key.phase === "release") {
      this.holds.delete(key.code);
      if (this.unseen?.name === key.name) this.unseen = undefined;
      return "nothing";
    }
    return this.seesReleases ? this.hold(key) : this.guess(key, time);
  }

  /** A key counts as down under its name both with and without its modifiers. */
  isDown(name: string): boolean {
    return [...this.holds.values()].some(
      (hold) => !hold.isStale && (hold.name === name || withoutModifiers(hold.name) === name),
    );
  }

  /** Leaves every key that is down with the scene that is ending. */
  leaveBehind(): void {
    for (const hold of this.holds.values()) hold.isStale = true;
  }

  /** Forgets every key, when their releases will go elsewhere. */
  letGo(): void {
    this.holds.clear();
    this.unseen = undefined;
  }

  private hold({ name, code, phase }: KeyEvent): Stroke {
    const earlier = phase === "repeat" ? this.holds.get(code) : undefined;
    // A repeat with no press is either the key that closed a text field, still down, or the first
    // press of a key that was last released in another window.
    const isStale = earlier?.isStale ?? (phase === "repeat" && this.unseen?.name === name);
    this.holds.set(code, { name, isStale });
    this.newest = code;
    this.unseen = undefined;
    if (isStale) return "nothing";
    return earlier ? "repeat" : "press";
  }

  private guess({ name }: KeyEvent, time: number): Stroke {
    const isRepeat = this.unseen?.name === name && time - this.unseen.time <= REPEAT_GAP;
    this.unseen = { name, time };
    return isRepeat ? "repeat" : "press";
  }
}
