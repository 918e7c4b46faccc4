import type { Surface } from "../../../core/surface.ts";
import { isNameIn } from "../../../core/tables.ts";
import { counted } from "../../../core/words.ts";
import { KEY_ACTIONS, type KeyAction } from "../../keymap/actions.ts";
import { labelOf } from "../../keymap/words.ts";
import type { KeyTable } from "../../keys.ts";
import type { Preferences } from "../../preferences.ts";
import type { Narration } from "../../reader/narration.ts";
import { spokenKey } from "../../reader/speech.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { GroupedList } from "../../widgets/grouped-list.ts";
import { END_MOVES } from "../../widgets/list-ends.ts";
import { Search } from "../../widgets/search.ts";
import type { TextField } from "../../widgets/text-field.ts";
import { KeyEditor } from "./key-editor.ts";
import { KEY_SEARCH_KEYS, REBINDING_KEYS } from "./keys.ts";
import { drawRebinding } from "./rebinding-view.ts";

type Action = keyof typeof REBINDING_KEYS | keyof typeof KEY_SEARCH_KEYS;

const MOVES = { up: -1, down: 1, pageUp: -10, pageDown: 10, ...END_MOVES };

/** Every action and its keys, to search and to change. */
export class RebindingScene implements Scene {
  readonly title = "Keys";
  readonly isPanel = true;
  private readonly list = new GroupedList(() => this.edit("change"));
  private readonly search = new Search(() => this.find());
  private readonly editor: KeyEditor;
  /** Found anew only when the search changes, so that a row doesn't vanish as its key does. */
  private found: KeyAction[] = [];

  constructor(
    private readonly navigator: Navigator,
    private readonly preferences: Preferences,
  ) {
    this.editor = new KeyEditor(navigator, preferences);
    preferences.reload();
    this.find();
  }

  get keys(): KeyTable {
    return this.search.isTyping ? KEY_SEARCH_KEYS : REBINDING_KEYS;
  }

  field(): TextField | undefined {
    return this.search.openField;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (isNameIn(MOVES, action)) this.list.move(MOVES[action], this.found.length);
    else if (isRepeat) return;
    else if (action === "find" || action === "keep") this.search.isTyping = action === "find";
    else if (action === "close") this.close();
    else if (action === "resetAll") this.editor.resetAll();
    else this.edit(action);
  }

  draw(screen: Surface): void {
    const { preferences, list, found, search } = this;
    drawRebinding(screen, { preferences, list, found, search });
  }

  narrate(): Narration {
    const { found, list, search, preferences } = this;
    const picked = found[list.picked];
    const status = [
      search.text === "" ? "" : `${counted(found.length, "action")} found for ${search.text}.`,
      picked ? `${picked.heading}. ${picked.help}.` : "",
      preferences.failure ?? "",
    ];
    const items = found.map(
      (action) =>
        `${labelOf(action)}: ${preferences.keymap.keysOf(action).map(spokenKey).join(", ")}`,
    );
    return { status: status.filter((line) => line !== ""), items, focus: picked && list.picked };
  }

  private edit(how: "change" | "add" | "replace" | "remove" | "reset"): void {
    const action = this.found[this.list.picked];
    this.search.isTyping = false;
    if (action) this.editor[how](action);
  }

  private close(): void {
    if (this.search.isOn) this.search.clear();
    else this.navigator.pop();
  }

  /** One character is a key. Anything longer is a key's name, or words about the action. */
  private find(): void {
    const text = this.search.text.trim();
    const words = text.toLowerCase().split(/\s+/);
    this.found = KEY_ACTIONS.filter((action) => {
      if (action.isFixed) return false;
      if (this.preferences.keymap.keysOf(action).includes(text)) return true;
      const about = [action.id, action.heading, action.help].join(" ").toLowerCase();
      return text.length !== 1 && words.every((word) => about.includes(word));
    });
    const named = this.found.findIndex((action) => action.name === words.join("-"));
    this.list.picked = Math.max(0, named);
  }
}
