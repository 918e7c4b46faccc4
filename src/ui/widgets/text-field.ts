import { THEME } from "../../art/theme.ts";
import type { Surface } from "../../core/surface.ts";
import { characters, clip, printable, textWidth } from "../../core/text.ts";

interface FieldOptions {
  /** In characters as a reader counts them. */
  maxLength: number;
  /** Called after each change that the player makes. */
  onChange?: (text: string) => void;
}

/** No real character needs more UTF-16 units than this; a pile of accents might. */
const MAX_CHARACTER_UNITS = 16;

/**
 * One line of text, typed at its end. It can hold a suggestion instead, which the first thing typed
 * replaces and backspace takes over as the player's own.
 */
export class TextField {
  private content = "";
  private isSuggestion = false;

  constructor(private readonly options: FieldOptions) {}

  get text(): string {
    return this.content;
  }

  /** Whether it holds text of the player's own. */
  hasTyping(): boolean {
    return !this.isSuggestion && this.content !== "";
  }

  isFull(): boolean {
    return characters(this.content).length >= this.options.maxLength;
  }

  suggest(text: string): void {
    this.content = text;
    this.isSuggestion = true;
  }

  /** Puts back text that the player typed earlier. */
  restore(text: string): void {
    this.content = text;
    this.isSuggestion = false;
  }

  /** Adds typed or pasted text, less any control codes and whatever won't fit. */
  insert(text: string): void {
    this.change((this.isSuggestion ? "" : this.content) + printable(text));
  }

  /** Carries out an editing key. Any other key is ignored. */
  edit(key: string): void {
    if (key === "backspace") this.change(characters(this.content).slice(0, -1).join(""));
    if (key === "ctrl+w") this.change(this.content.replace(/\S*\s*$/, ""));
    if (key === "ctrl+u" || key === "delete") this.change("");
  }

  /** Draws on one row. While it has the focus, it shows its end and a caret. */
  draw(row: Surface, hasFocus: boolean): void {
    const colour = this.isSuggestion ? THEME.text : THEME.bright;
    const shown = hasFocus ? clipStart(this.content, row.width - 1) : clip(this.content, row.width);
    const end = row.write(0, 0, shown, colour);
    if (hasFocus) row.put(end, 0, "▏", THEME.key);
  }

  private change(text: string): void {
    const kept = characters(text).filter((character) => character.length <= MAX_CHARACTER_UNITS);
    this.content = kept.slice(0, this.options.maxLength).join("");
    this.isSuggestion = false;
    this.options.onChange?.(this.content);
  }
}

/** As much of the end of the text as fits in `width` cells, after an ellipsis if that isn't all. */
function clipStart(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const kept = characters(text);
  while (kept.length > 0 && textWidth(kept.join("")) >= width) kept.shift();
  return `…${kept.join("")}`;
}
