import { TextField } from "./text-field.ts";

/**
 * A text field with an endless row of suggestions to step along, either way. What the player types
 * takes the place of the suggestion it covers, so stepping back brings it back.
 */
export class Suggestions {
  readonly field: TextField;
  private readonly typed = new Map<number, string>();
  private position = 0;

  /** `suggestionAt` may be asked for any whole number, and more than once. */
  constructor(
    maxLength: number,
    private readonly suggestionAt: (position: number) => string,
    onChange: () => void,
  ) {
    const remember = (text: string) => {
      this.typed.set(this.position, text);
      onChange();
    };
    this.field = new TextField({ maxLength, onChange: remember });
    this.refresh();
  }

  step(by: number): void {
    this.position += by;
    this.refresh();
  }

  /** Asks for the suggestion again, unless the player has typed over it. */
  refresh(): void {
    const typed = this.typed.get(this.position);
    if (typed) this.field.restore(typed);
    else this.field.suggest(this.suggestionAt(this.position));
  }
}
