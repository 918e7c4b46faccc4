import { preparePictures } from "../../../art/flight/pictures.ts";
import { THEME } from "../../../art/theme.ts";
import type { Size } from "../../../core/geometry.ts";
import { type Line, lineText, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { foretoldHere } from "../../../game/thread/appointment.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import { isInPort, latestWait, nearestWait } from "../../../game/voyage/wait.ts";
import { skyEvents } from "../../../world/sky/events.ts";
import type { Journey } from "../../journey.ts";
import { offerWheel } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { drawStepArrow } from "../../widgets/buttons.ts";
import { writeCentred } from "../../widgets/centre.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { dayName } from "../../words/days.ts";
import { prepareEnding } from "../thread/ending.ts";
import { DAY_STEPS, WAIT_KEYS } from "./keys.ts";
import { type Awaited, waitTerms } from "./wait-words.ts";
import { fromToday } from "./words.ts";

type Action = keyof typeof WAIT_KEYS;

const WIDTH = 58;
/** Enough for the usual terms, so that the arrows stay under the mouse as the day changes. */
const LEAST_ROWS = 10;

/** Asks how long to wait. It opens on `until`, or as near to that as can be waited for. */
export function openWait(journey: Journey, until?: number, awaited?: Awaited): void {
  const day = until ?? foretoldHere(journey.session.voyage) ?? 0;
  journey.navigator.push(new WaitPanel(journey, day, awaited));
}

class WaitPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = WAIT_KEYS;
  readonly isPanel = true;
  /** What can be seen from here, for as long as you could wait. */
  private readonly events: Awaited[];
  private until = 0;
  private awaited: Awaited | undefined;

  constructor(
    private readonly journey: Journey,
    until: number,
    awaited: Awaited | undefined,
  ) {
    const { voyage } = journey.session;
    const { system, place } = surroundingsOf(voyage);
    const stay = isInPort(voyage) ? "Take a berth at" : "Wait on";
    this.title = `${voyage.whereabouts.isLanded ? stay : "Hold station at"} ${place.name}`;
    this.events = skyEvents(system, voyage.day, latestWait(voyage))
      .filter(({ seenFrom, day }) => seenFrom === place.id && day > voyage.day)
      .map((event) => ({ system, event }));
    this.choose(until, awaited);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const { events, until, journey } = this;
    const days = DAY_STEPS[action];
    if (days) this.step(days);
    else if (action === "down") this.chooseEvent(events.find(({ event }) => event.day > until));
    else if (action === "up") this.chooseEvent(events.findLast(({ event }) => event.day < until));
    else if (action === "close") journey.navigator.pop();
    else if (!isRepeat) journey.perform({ type: "wait", until });
  }

  offers(action: Action): boolean {
    return action !== "up" || this.events.length > 0;
  }

  get workTopic(): number {
    return this.until;
  }

  /** The worlds will have turned by the chosen day, and are slow to bake. */
  *workAhead(body?: Size): Iterable<unknown> {
    const { voyage } = this.journey.session;
    if (!body) return;
    if (this.until >= (foretoldHere(voyage) ?? Infinity)) yield* prepareEnding(voyage, body);
    if (voyage.whereabouts.post.at !== "helm") return;
    yield* preparePictures(surroundingsOf({ ...voyage, day: this.until }).locale);
  }

  draw(screen: Surface): void {
    const lines = this.terms.flatMap((text) => [[], ...wrapLine(text, WIDTH)]);
    const height = Math.max(LEAST_ROWS, 1 + lines.length);
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height });
    const row = sheet.part({ x: 0, y: 0, width: sheet.width, height: 1 });
    row.fill(THEME.selection);
    writeCentred(row, 0, [span(this.when, THEME.bright)]);
    const step = (days: number) => this.step(days);
    drawStepArrow(row, 1, -1, step);
    drawStepArrow(row, row.width - 2, 1, step);
    for (const [y, line] of lines.entries()) sheet.writeLine(0, 1 + y, line);
    offerWheel(sheet, step);
  }

  narrate(): Narration {
    return { status: [`${this.when}.`, ...this.terms.map(lineText)], items: [] };
  }

  private get when(): string {
    const { day } = this.journey.session.voyage;
    return `Until ${dayName(this.until).toLowerCase()}, ${fromToday(this.until, day)}`;
  }

  private get terms(): Line[] {
    return waitTerms(this.journey.session.voyage, this.until, this.awaited);
  }

  private step(days: number): void {
    this.choose(Math.floor(this.until) + days, undefined);
  }

  private chooseEvent(awaited: Awaited | undefined): void {
    if (awaited) this.choose(awaited.event.day, awaited);
  }

  private choose(until: number, awaited: Awaited | undefined): void {
    const { voyage } = this.journey.session;
    this.until = nearestWait(voyage, until);
    this.awaited = until > voyage.day ? awaited : undefined;
  }
}
