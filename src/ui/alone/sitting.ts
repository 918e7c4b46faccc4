import type { Host } from "../host.ts";
import type { Navigator } from "../scene.ts";

export interface Savable {
  /** Writes now. Returns a line to tell the player if that failed. */
  save(): string | undefined;
}

/** What a game that is played alone has of the program round it. */
export class Sitting {
  /** These are saved on every way out. */
  readonly open = new Set<Savable>();

  constructor(
    readonly navigator: Navigator,
    private readonly host: Pick<Host, "redraw">,
  ) {}

  /** It may be called from a timer. */
  warn(text: string): void {
    this.navigator.warn(text);
    this.host.redraw();
  }

  save(): string | undefined {
    const failures = [...this.open].flatMap((game) => game.save() ?? []);
    return failures.length > 0 ? failures.join(" ") : undefined;
  }
}
