import { wrapIndex } from "../../../core/numbers.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { SecondClick } from "../../widgets/list-row.ts";
import { Scroll } from "../../widgets/scroll.ts";
import type { Counter, Row } from "./counter.ts";
import { narrateCounter } from "./narration.ts";
import { type CounterState, drawCounter } from "./view.ts";

export const COUNTER_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out a row", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Pick out a row" },
  first: { keys: ["home", "g"], help: "Go to the first or last row" },
  last: { keys: ["end", "G"], help: "Go to the first or last row" },
  deal: { keys: ["enter"], help: "Buy, sell or identify what is picked out", hint: "deal" },
  close: { keys: ["esc", "q"], help: "Leave the counter", hint: "leave" },
} as const satisfies KeyTable;

type Action = keyof typeof COUNTER_KEYS;

export interface Premises<Command>
  extends Pick<CounterState, "shop" | "sign" | "name" | "greeting" | "paintShop"> {
  /** The counter as it is now. */
  makeCounter(): Counter<Command>;
  /** Plays a deal, and says what came of it. */
  strike(command: Command): Line;
}

/**
 * Where releases aren't reported, a held key's first repeat looks like a second press. So a second
 * deal running waits this many ticks, and is dropped if a repeat follows it.
 */
const DOUBT_TICKS = 5;

/** Any shop's counter but the armourer's, and a visiting trader's. */
export class CounterPanel<Command> implements Scene<Action> {
  readonly title = "At a counter";
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private readonly secondClick = new SecondClick();
  /** You came with something that this counter buys. */
  private readonly cameToSell: boolean;
  private counter: Counter<Command>;
  private picked = 0;
  private answer: Line = [];
  private lastAction: Action | undefined;
  private doubtTicks = 0;
  /** Another panel has been opened from here, and may change what is on the counter. */
  private isAside = false;

  constructor(
    private readonly journey: Journey,
    private readonly premises: Premises<Command>,
  ) {
    this.counter = premises.makeCounter();
    this.cameToSell = this.counter.rows.some(({ isHaul }) => isHaul);
    journey.messages.age();
  }

  get keys(): KeyTable<Action> {
    const hint = (this.row?.deal ?? this.row?.aside)?.verb ?? COUNTER_KEYS.deal.hint;
    return { ...COUNTER_KEYS, deal: { ...COUNTER_KEYS.deal, hint } };
  }

  private get row(): Row<Command> | undefined {
    return this.counter.rows[this.picked];
  }

  private get opensPanel(): boolean {
    return (this.row?.aside ?? this.row?.deal?.question) !== undefined;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    this.catchUp();
    this.isAside = false;
    const wasInDoubt = this.isMoving();
    this.doubtTicks = 0;
    this.secondClick.forget();
    if (action === "deal" && isRepeat) return;
    if (wasInDoubt && !this.opensPanel) this.deal();
    const mayBeHeld = this.lastAction === "deal" && !this.journey.keyboard.heldKeys();
    this.lastAction = action;
    if (action === "close") this.journey.navigator.pop();
    else if (action !== "deal") this.pick(action);
    else if (mayBeHeld) this.doubtTicks = DOUBT_TICKS;
    else this.deal();
  }

  offers(action: Action): boolean {
    if (action === "up") return this.counter.rows.length > 1;
    const { deal, aside, obstacle } = this.row ?? {};
    return action !== "deal" || ((deal ?? aside) !== undefined && !obstacle);
  }

  isMoving(): boolean {
    return this.doubtTicks > 0;
  }

  tick(): void {
    if (this.isMoving() && --this.doubtTicks === 0) this.deal();
  }

  draw(screen: Surface): void {
    this.catchUp();
    drawCounter(screen, this.state);
  }

  narrate(): Narration {
    this.catchUp();
    return narrateCounter(this.state);
  }

  private get state(): CounterState {
    const { counter, picked, scroll, answer } = this;
    return {
      ...this.premises,
      purse: this.journey.session.voyage,
      counter,
      picked,
      scroll,
      answer,
      step: this.step,
      pick: (row) => this.pointAt(row),
      click: () => this.click(),
      secondClick: this.secondClick.isAwaited(picked) ? this.row?.deal?.verb : undefined,
    };
  }

  private get step(): Line | undefined {
    const listed = this.counter.rows.some(({ isHaul }) => isHaul) ? "listed" : undefined;
    const haul = this.row?.isHaul ? "picked" : listed;
    return this.journey.guide.stepOver({ type: "counter", haul, cameToSell: this.cameToSell });
  }

  /** A deal that is in doubt must not fall on another row. */
  private pointAt(row: number): void {
    if (this.isMoving()) return;
    this.picked = row;
    this.secondClick.forget(row);
  }

  private click(): void {
    if (this.isMoving() || !this.offers("deal")) return;
    if (this.opensPanel || this.secondClick.confirms(this.picked)) this.deal();
  }

  private pick(action: "up" | "down" | "first" | "last"): void {
    const index = { up: this.picked - 1, down: this.picked + 1, first: 0, last: -1 }[action];
    this.picked = wrapIndex(index, this.counter.rows.length);
  }

  private deal(): void {
    const { deal, aside } = this.row ?? {};
    this.isAside = aside !== undefined;
    if (this.opensPanel) this.lastAction = undefined;
    if (aside) aside.open(this.journey);
    else if (deal?.question) this.ask(deal.question, deal.command);
    else if (deal) this.strike(deal.command);
  }

  private ask(text: Line, command: Command): void {
    const question = { title: "Sell it?", text: [text], no: "Keep it", yes: "Sell it" };
    askToConfirm(this.journey.navigator, question, () => this.strike(command));
  }

  private strike(command: Command): void {
    const { session, messages } = this.journey;
    this.answer = this.premises.strike(command);
    messages.age();
    messages.add(this.answer);
    session.touch();
    this.remake();
  }

  private catchUp(): void {
    if (this.isAside) this.remake();
  }

  private remake(): void {
    this.counter = this.premises.makeCounter();
    this.picked = Math.min(this.picked, this.counter.rows.length - 1);
  }
}
