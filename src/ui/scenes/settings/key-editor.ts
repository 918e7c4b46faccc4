import { counted, listed } from "../../../core/words.ts";
import type { KeyAction } from "../../keymap/actions.ts";
import { keyCalled } from "../../keymap/key-names.ts";
import { isLostToTyping, MOST_KEYS } from "../../keymap/keymap.ts";
import { proposalFor } from "../../keymap/proposal.ts";
import { describeTyping, labelOf, spelt } from "../../keymap/words.ts";
import { keyLabel } from "../../keys.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import type { Preferences } from "../../preferences.ts";
import type { Navigator } from "../../scene.ts";
import { KeyCatcher } from "./key-catcher.ts";

/** The questions that lead to an action's new keys. Nothing changes until any clash has been named. */
export class KeyEditor {
  constructor(
    private readonly navigator: Navigator,
    private readonly preferences: Preferences,
  ) {}

  change(action: KeyAction): void {
    this.ask(
      labelOf(action),
      [`${action.help}. Now on ${spelt(this.preferences.keymap.keysOf(action))}.`],
      [
        { label: "Replace its keys with one", choose: () => this.replace(action) },
        { label: "Add a key", choose: () => this.add(action) },
        { label: "Remove a key", choose: () => this.remove(action) },
        { label: "Go back to its default keys", choose: () => this.reset(action) },
      ],
    );
  }

  add(action: KeyAction): void {
    const keys = this.preferences.keymap.keysOf(action);
    if (keys.length >= MOST_KEYS)
      this.refuse(action, `It has ${MOST_KEYS} keys, which is the most.`);
    else this.catchKey(action, "as well as", (key) => [...new Set([...keys, key])]);
  }

  replace(action: KeyAction): void {
    this.catchKey(action, "in place of", (key) => [key]);
  }

  remove(action: KeyAction): void {
    const keys = this.preferences.keymap.keysOf(action);
    const spare = keys.length > 1 ? keys.filter((key) => !action.kept.includes(key)) : [];
    const without = (key: string) => keys.filter((other) => other !== key);
    const choices = spare.map((key) => ({
      label: `Remove ${keyLabel(key)}`,
      choose: () => this.propose(action, without(key)),
    }));
    if (choices.length > 0) this.ask(labelOf(action), [], choices);
    else if (action.kept.length > 0) this.refuse(action, keptNote(action));
    else this.refuse(action, "That is its only key. Replace it, or add another first.");
  }

  reset(action: KeyAction): void {
    if (this.preferences.keymap.rebound.includes(action)) this.propose(action, undefined);
  }

  resetAll(): void {
    const { rebound } = this.preferences.keymap;
    if (rebound.length === 0) return;
    const choose = () =>
      this.preferences.rebind(new Map(rebound.map((action) => [action, undefined])));
    const text = `You have given your own keys to ${counted(rebound.length, "action")}.`;
    this.ask(
      "Reset every key?",
      [text],
      [{ label: "Keep them" }, { label: "Reset them all", choose }],
    );
  }

  private catchKey(action: KeyAction, relation: string, keysWith: (key: string) => string[]): void {
    const losable = this.preferences.keymap
      .keysOf(action)
      .filter((key) => !action.kept.includes(key));
    const old = losable.length > 0 ? `, ${relation} ${listed(losable.map(keyLabel))}` : "";
    const caught = (key: string) => {
      if (keyCalled(key) !== key)
        this.refuse(action, "That key has no name that config.toml can hold.");
      else if (isLostToTyping(action, key)) this.refuse(action, describeTyping(key));
      else this.propose(action, keysWith(key));
    };
    this.navigator.push(
      new KeyCatcher(this.navigator, `Press the key for ${labelOf(action)}${old}.`, caught),
    );
  }

  private propose(action: KeyAction, keys: readonly string[] | undefined): void {
    const { preferences } = this;
    const { changes, warning } = proposalFor(preferences.keymap, action, keys);
    if (changes && warning.length === 0) {
      preferences.rebind(changes);
      return;
    }
    const take = changes ? [{ label: "Take it", choose: () => preferences.rebind(changes) }] : [];
    this.ask("That key is taken", warning, [{ label: "Change nothing" }, ...take]);
  }

  private refuse(action: KeyAction, reason: string): void {
    this.ask(labelOf(action), [reason], [{ label: "Change nothing" }]);
  }

  private ask(title: string, text: readonly string[], choices: readonly Choice[]): void {
    this.navigator.push(new MenuPanel(this.navigator, { title, text, choices }));
  }
}

export function keptNote({ kept }: KeyAction): string {
  return `It always keeps ${listed(kept.map(keyLabel))}, so that you can't be locked out.`;
}
