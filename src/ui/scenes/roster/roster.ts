import { clamp } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { type SaveEntry, SaveError } from "../../../store/saves.ts";
import type { Characters } from "../../characters.ts";
import type { KeyTable } from "../../keys.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { END_KEYS } from "../../widgets/list-ends.ts";
import { whereabouts } from "../../words/characters.ts";
import { dayName } from "../../words/days.ts";
import { entryWords, NOBODY, RosterView } from "./view.ts";

export const ROSTER_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out a character", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Pick out a character" },
  pageUp: { keys: ["pageup"], help: "Move a page" },
  pageDown: { keys: ["pagedown"], help: "Move a page" },
  ...END_KEYS,
  play: { keys: ["enter"], help: "Play them", hint: "play" },
  remove: { keys: ["d", "x", "delete"], help: "Delete them, after asking", hint: "delete" },
  back: { keys: ["esc"], help: "Go back to the title", hint: "back" },
} as const satisfies KeyTable;

type Action = keyof typeof ROSTER_KEYS;

/** Lists every saved character, and every file that can't be played. */
export class RosterScene implements Scene<Action> {
  readonly title = "Characters";
  readonly keys = ROSTER_KEYS;
  readonly isPanel = true;
  private readonly view = new RosterView();
  private cursor = 0;

  /** It is for `play` to leave this scene. */
  constructor(
    private readonly navigator: Navigator,
    private readonly characters: Characters,
    private readonly play: (id: string) => void,
  ) {}

  act(action: Action): void {
    const entry = this.characters.entries[this.picked];
    if (action === "back") this.navigator.pop();
    else if (action !== "play" && action !== "remove") this.move(action);
    else if (entry && action === "remove") this.confirmRemoval(entry);
    else if (entry?.kind === "problem") this.navigator.warn(entry.message);
    else if (entry) this.play(entry.id);
  }

  offers(action: Action): boolean {
    const { entries } = this.characters;
    const entry = entries[this.picked];
    if (action === "play") return entry?.kind === "character";
    if (action === "remove") return entry !== undefined && isRemovable(entry);
    return action === "back" || entries.length > 1;
  }

  draw(screen: Surface): void {
    const hasButton = this.navigator.settings.mouse && this.offers("remove");
    this.view.draw(screen, this.characters.entries, this.picked, {
      pick: (index) => {
        this.cursor = index;
      },
      play: () => this.act("play"),
      remove: hasButton ? () => this.act("remove") : undefined,
    });
  }

  narrate(): Narration {
    const items = this.characters.entries.map(entryWords);
    return { status: items.length > 0 ? [] : [NOBODY], items, focus: this.picked };
  }

  /** The list may have shrunk since the cursor last moved. */
  private get picked(): number {
    return clamp(this.cursor, 0, this.characters.entries.length - 1);
  }

  private move(action: Exclude<Action, "play" | "remove" | "back">): void {
    const page = this.view.pageLength;
    const all = this.characters.entries.length;
    const steps = { up: -1, down: 1, pageUp: -page, pageDown: page, first: -all, last: all };
    this.cursor = this.picked + steps[action];
  }

  private confirmRemoval(entry: SaveEntry): void {
    if (entry.kind === "problem" && !isRemovable(entry)) {
      this.navigator.warn(`Orrery won't delete this. ${entry.message}`);
      return;
    }
    const question = {
      title: "Delete this save?",
      text: [describe(entry), "It can't be brought back."],
      no: "No, keep it",
      yes: "Yes, delete it",
    };
    askToConfirm(this.navigator, question, () => this.remove(entry));
  }

  private remove(entry: SaveEntry): void {
    try {
      this.characters.remove(entry.id);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.navigator.warn(error.message);
    }
  }
}

function isRemovable(entry: SaveEntry): boolean {
  return entry.kind === "character" || entry.problem === "damaged";
}

function describe(entry: SaveEntry): string {
  if (entry.kind === "problem") return entry.message;
  const { captain, day, bearings } = entry;
  return `${captain.name}. ${dayName(day)}, ${whereabouts(bearings)}.`;
}
