import { preparePictures } from "../../../art/flight/pictures.ts";
import { THEME } from "../../../art/theme.ts";
import { AlignmentSky } from "../../../art/thread/alignment.ts";
import { BRASS_COLOUR } from "../../../art/thread/instrument.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import type { Size } from "../../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../../core/gradual.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import { Surface } from "../../../core/surface.ts";
import { epilogueOf } from "../../../game/thread/epilogue.ts";
import { finaleFor } from "../../../game/thread/progress.ts";
import type { Appointment, Chapter } from "../../../game/thread/state.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import { systemOf } from "../../../world/space/system.ts";
import type { KeyTable } from "../../keys.ts";
import { offerPointer, offerWheel } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import { type KeyPress, type Navigator, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import { centredPart, writeCentred } from "../../widgets/centre.ts";
import { dayNumber } from "../../words/days.ts";
import { GIFT } from "./reports.ts";
import { bodiesOf, vantageOf } from "./words.ts";

export const ENDING_KEYS = {
  next: { keys: ["enter", "space", "right", "l"], help: "Read on", hint: "read on" },
  back: { keys: ["left", "h"], help: "Go back a page", hint: "back" },
  close: { keys: ["esc"], help: "Close it: the journal keeps it", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof ENDING_KEYS;

const GATHERING_TICKS = 6 * TICKS_PER_SECOND;
const FADE_TICKS = TICKS_PER_SECOND / 2;
const TEXT_WIDTH = 76;
/** A heading, a gap under it, and the row of page marks with a gap above. */
const ROWS_ROUND_TEXT = 4;

const skies = new Gradual<AlignmentSky>(1);

/** The alignment, and under it your own history, a page at a time. */
class EndingScene implements Scene<Action> {
  readonly title = "The alignment";
  readonly keys = ENDING_KEYS;
  private readonly pages: Chapter[];
  private page = 0;
  private ticks = 0;
  private turnedAt = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly voyage: Voyage,
    private readonly appointment: Appointment,
  ) {
    this.pages = pagesOf(voyage, appointment, voyage.thread.epilogue ?? []);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (isRepeat) return;
    const isLast = this.page === this.pages.length - 1;
    if (action === "close" || (action === "next" && isLast)) this.navigator.pop();
    else this.turn(action === "next" ? 1 : -1);
  }

  offers(action: Action): boolean {
    return action !== "back" || this.page > 0;
  }

  isMoving(): boolean {
    const until = Math.max(GATHERING_TICKS, this.turnedAt + FADE_TICKS);
    return this.ticks < until && !wantsStillness(this.navigator.settings);
  }

  tick(): void {
    this.ticks++;
  }

  /** The view from the helm has not been painted on this day, and may be what closing shows. */
  workAhead(): Iterable<unknown> {
    return preparePictures(surroundingsOf(this.voyage).locale);
  }

  draw(screen: Surface): void {
    const shareOf = (ticks: number, of: number) => (this.isMoving() ? Math.min(1, ticks / of) : 1);
    const ink = mix(THEME.space, THEME.bright, shareOf(this.ticks - this.turnedAt + 1, FADE_TICKS));
    const pages = wrapPages(screen, this.pages, ink);
    const view = skyPartOf(screen, pages);
    const top = view.height;

    screen.fill(THEME.space);
    const sky = finished(prepareSky(this.voyage, this.appointment, view));
    sky.paint(view, shareOf(this.ticks, GATHERING_TICKS));
    const heading = this.pages[this.page]?.heading ?? "";
    writeCentred(screen, top, [span(heading.toUpperCase(), BRASS_COLOUR)]);
    for (const [y, line] of (pages[this.page] ?? []).entries())
      writeCentred(screen, top + 2 + y, line);
    const marks = pages.map((_, at) =>
      at === this.page ? span("● ", BRASS_COLOUR) : span("· ", THEME.label),
    );
    writeCentred(screen, screen.height - 1, marks);
    offerPointer(screen, { click: () => this.act("next", { name: "enter", isRepeat: false }) });
    offerWheel(screen, (by) => this.turn(by));
  }

  narrate(): Narration {
    const { heading = "", text = "" } = this.pages[this.page] ?? {};
    return {
      status: [`${heading}. Page ${this.page + 1} of ${this.pages.length}.`, text],
      items: [],
    };
  }

  private turn(by: number): void {
    if (!this.pages[this.page + by]) return;
    this.page += by;
    this.turnedAt = this.ticks;
  }
}

function pagesOf(voyage: Voyage, appointment: Appointment, epilogue: Chapter[]): Chapter[] {
  const onward = {
    heading: "The sky goes on",
    text: `The worlds draw apart. ${GIFT} Your ship is where you left it.`,
  };
  return [sightOf(voyage, appointment), ...epilogue, onward];
}

/** The sky has whatever the longest page leaves. */
function skyPartOf(screen: Surface, pages: readonly Line[][]): Surface {
  const rows = Math.max(...pages.map((lines) => lines.length)) + ROWS_ROUND_TEXT;
  return screen.part({
    x: 0,
    y: 0,
    width: screen.width,
    height: Math.max(1, screen.height - rows),
  });
}

function wrapPages(screen: Surface, pages: readonly Chapter[], ink: Colour): Line[][] {
  const { width } = centredPart(screen, 0, TEXT_WIDTH, 0);
  return pages.map(({ text }) => wrapLine([span(text, ink)], width));
}

function prepareSky(voyage: Voyage, { day }: Appointment, view: Size): Steps<AlignmentSky> {
  const finale = finaleFor(voyage);
  const key = JSON.stringify([voyage.seed, finale, day, view.width, view.height]);
  const system = systemOf(voyage.seed, finale.system);
  return skies.prepare(key, () => AlignmentSky.making(system, finale, day, view));
}

function sightOf(voyage: Voyage, { day, sign, separationDeg }: Appointment): Chapter {
  const gap = `${Math.max(0.1, separationDeg).toFixed(1)}°`;
  return {
    heading: `${vantageOf(voyage)}, day ${dayNumber(day)}`,
    text: `You set the Orrery down and let go of the crank. It goes on turning. ${bodiesOf(voyage)} draw together overhead, in ${sign}, until ${gap} of sky holds all three. The brass clicks once, and is still. You find that you are thinking of how you came here.`,
  };
}

export function showEnding(navigator: Navigator, voyage: Voyage): void {
  const { appointment } = voyage.thread;
  if (appointment) navigator.push(new EndingScene(navigator, voyage, appointment));
}

/** Work ahead for the ending as it would be now: its sky is baked, and painted once unseen. */
export function* prepareEnding(voyage: Voyage, body: Size): Steps {
  const { appointment } = voyage.thread;
  if (!appointment) return;
  const screen = Surface.blank(body.width, body.height);
  const pages = pagesOf(voyage, appointment, epilogueOf(voyage, Math.floor(appointment.day)));
  yield;
  const view = skyPartOf(screen, wrapPages(screen, pages, THEME.bright));
  const sky = yield* prepareSky(voyage, appointment, view);
  sky.paint(view, 0);
}
