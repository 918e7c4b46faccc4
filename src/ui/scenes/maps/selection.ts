import type { Point } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import type { Target } from "../../pointer.ts";

/** What is chosen on a map. The mouse shows what it is over, chooses it, and then sets out for it. */
export class Selection<Option> {
  /** The last choice that wasn't a click. Views follow this, so nothing moves under the mouse. */
  followed: Option;
  private hovered: Option | undefined;

  constructor(
    readonly options: readonly Option[],
    public chosen: Option,
    private readonly go: () => void,
  ) {
    this.followed = chosen;
  }

  /** What the panels tell of. */
  get shown(): Option {
    return this.hovered ?? this.chosen;
  }

  choose(option: Option | undefined): void {
    this.chosen = option ?? this.chosen;
    this.followed = this.chosen;
    this.hovered = undefined;
  }

  /** Chooses the next option that is wanted, going round the end of the list. */
  step(way: number, isWanted: (option: Option) => boolean = () => true): void {
    const { options } = this;
    const from = options.indexOf(this.chosen);
    const order = options.flatMap(
      (_, count) => options[wrapIndex(from + way * (count + 1), options.length)] ?? [],
    );
    this.choose(order.find(isWanted));
  }

  /** For a part of the screen in which `optionAt` says what is where. */
  target(optionAt: (at: Point) => Option | undefined): Target {
    return {
      hover: (at) => {
        this.hovered = optionAt(at);
      },
      click: (at) => this.click(optionAt(at)),
      wheel: (by) => this.step(by),
    };
  }

  private click(option: Option | undefined): void {
    if (option === this.chosen) this.go();
    else this.chosen = option ?? this.chosen;
  }
}
