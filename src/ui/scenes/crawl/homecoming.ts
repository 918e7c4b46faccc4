import { THEME } from "../../../art/theme.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised, kilograms, percent } from "../../../core/words.ts";
import { gramsOf } from "../../../game/items/gear.ts";
import type { Homecoming } from "../../../game/voyage/boarding.ts";
import { haulOf, stowHaul } from "../../../game/voyage/haul.ts";
import type { Ending } from "../../../game/voyage/voyage.ts";
import { stackGrams } from "../../../world/gear/describe.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { Scene } from "../../scene.ts";
import { Column, type Text } from "../../widgets/column.ts";
import { SCROLL_KEYS, Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { theShip } from "../../words/characters.ts";
import { stackLabel } from "../../words/labels.ts";
import { say } from "../../words/say.ts";
import { duration } from "../../words/time.ts";

export const HOMECOMING_KEYS = {
  ...SCROLL_KEYS,
  stow: {
    keys: ["s"],
    help: "Stow your salvage and artifacts in the lockers",
    hint: "stow the haul",
  },
  close: { keys: ["enter", "esc"], help: "Carry on", hint: "carry on" },
} as const satisfies KeyTable;

type Action = keyof typeof HOMECOMING_KEYS;
type Row = [label: Text, value: Text];

const WIDTH = 58;
const TITLES: Readonly<Record<Ending, string>> = {
  left: "Back aboard",
  stripped: "Stripped bare",
  abandoned: "Abandoned",
  died: "You died",
};

/** How a boarding ended, over the last that you saw of the wreck. */
export class HomecomingPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = HOMECOMING_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private stowing: Line | undefined;

  constructor(
    private readonly journey: Journey,
    private readonly homecoming: Homecoming,
    /** The messages of the last turn. */
    private readonly lastWords: readonly Line[],
  ) {
    this.title = TITLES[homecoming.boarding.ending];
  }

  act(action: Action): void {
    if (action === "close") this.close();
    else if (action === "stow") this.stow();
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    if (action === "stow") return haulOf(this.journey.session.voyage).length > 0;
    return action === "close" || this.scroll.overflows;
  }

  draw(screen: Surface): void {
    const rows = this.rows();
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: rows.length });
    const column = new Column(this.scroll.window(sheet, rows.length));
    for (const row of rows) column.pair(...row);
  }

  private close(): void {
    const { messages } = this.journey;
    messages.age();
    messages.add(say`You are back aboard, rested and whole.`);
    this.journey.carryOn();
  }

  private stow(): void {
    if (!this.offers("stow")) return;
    const isAllIn = stowHaul(this.journey.session.voyage).every((event) => event.type === "stowed");
    this.stowing = isAllIn
      ? [span("Salvage and artifacts are safe in the lockers.", THEME.good)]
      : [span("The lockers are full. The rest is still in your pack.", THEME.warning)];
    this.journey.session.touch();
  }

  private rows(): Row[] {
    const { boarding, gained, lost } = this.homecoming;
    const prose = (line: Line) => wrapLine(line, WIDTH - 2).map((part): Row => [part, ""]);
    const gap: Row = ["", ""];
    const isLoss = boarding.ending === "died" || boarding.ending === "abandoned";
    const stacks = isLoss ? lost : gained;
    const heading = span(isLoss ? "Lost" : "Brought back", isLoss ? THEME.danger : THEME.key);
    return [
      ...(boarding.ending === "died" ? [...this.lastWords.flatMap(prose), gap] : []),
      ...(this.stowing ? [...prose(this.stowing), gap] : []),
      ...prose([span(this.story(), THEME.text)]),
      gap,
      ["Seen", percent(boarding.explored)],
      ["Monsters killed", String(boarding.kills)],
      gap,
      [[heading], stacks.length > 0 ? kilograms(gramsOf(stacks)) : "nothing"],
      ...stacks.map(
        (stack): Row => [stackLabel(stack), [span(kilograms(stackGrams(stack)), THEME.label)]],
      ),
    ];
  }

  private story(): string {
    const { boarding, days, wasTipOff } = this.homecoming;
    const ship = theShip(this.journey.session.voyage.captain.ship);
    const wreck = theShip(boarding.name);
    const later = `${duration(days)} later`;
    if (boarding.ending === "died") {
      return `Killed by ${boarding.killer} on ${wreck}. Your suit's beacon calls for help, and ${later} you come to in the med-bay of ${ship}, whole again.`;
    }
    if (boarding.ending === "abandoned") {
      return `You cut your way out of ${wreck} with empty hands. You come to aboard ${ship} ${later}, healed.`;
    }
    if (!wasTipOff)
      return `You cross back to ${ship} and sleep. ${capitalised(wreck)} is still alongside.`;
    return `You cast off from ${wreck}, and ${later} ${ship} is back where you set out.`;
  }
}
