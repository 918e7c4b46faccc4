import { THEME } from "../../../art/theme.ts";
import { type Point, plus, samePoint } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { MOST_REPEATS, type VaultCommand } from "../../../game/vault/commands.ts";
import type { VaultEvent } from "../../../game/vault/events.ts";
import { explore } from "../../../game/vault/trips/explore.ts";
import { fight } from "../../../game/vault/trips/fighting.ts";
import { run, runToInterest } from "../../../game/vault/trips/running.ts";
import { goToStairs } from "../../../game/vault/trips/travel.ts";
import { hasNewcomer, type VaultTrip } from "../../../game/vault/trips/walking.ts";
import { packOf, VAULT } from "../../../game/vault/vault.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import { showHistory } from "../../panels/history.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { NO_GUIDE, type Outing } from "../../turns/view.ts";
import { describeTraps, describeVaultEvents } from "../../words/vault.ts";
import { quiet } from "../../words/vault-names.ts";
import { VaultAimScene } from "./aim.ts";
import { VaultEndingPanel } from "./ending.ts";
import { Handling, isUseAction } from "./handling.ts";
import { isWorthHinting } from "./hints.ts";
import { type Gait, goingOf, VAULT_KEYS, type VaultAction } from "./keys.ts";
import { confirmGivingUp, showVaultMenu } from "./menus.ts";
import { VaultMessages } from "./messages.ts";
import { MoreScene } from "./more.ts";
import { showDiscoveries, showSymbols } from "./pages.ts";
import { VaultPicture } from "./picture.ts";
import { VaultPlace } from "./place.ts";
import type { Raid } from "./raid.ts";

/** What stops a held key, besides a creature coming into sight. */
const ALARMS: readonly VaultEvent["type"][] = [
  "hurt",
  "woke",
  "killed",
  "found",
  "arrived",
  "teleported",
  "trapSprung",
  "hungerChanged",
  "conditionBegan",
  "stole",
  "rusted",
];

/** A game in a vault, alone or in a voyage. */
export class VaultScene
  extends OnFoot<VaultCommand, VaultEvent, VaultPlace, Outing>
  implements Scene<VaultAction>
{
  readonly title = "In a vault";
  readonly keys = VAULT_KEYS;
  protected override readonly view: VaultPicture;
  private readonly messages: VaultMessages;
  private readonly handling: Handling;
  private readonly brake = new Brake();
  private count = 0;
  private last: (() => void) | undefined;
  private hasToldEnding = false;

  constructor(
    private readonly navigator: Navigator,
    private readonly raid: Raid,
  ) {
    const messages = new VaultMessages(raid.messages ?? []);
    super({ navigator, messages, guide: NO_GUIDE }, new VaultPlace(VAULT.viewOf(raid.state)));
    this.messages = messages;
    this.view = new VaultPicture(messages, this.place);
    this.handling = new Handling(navigator, this.view, {
      play: (command) => this.order(command),
      remark: (text) => this.remark(text),
    });
    const { blurb } = packOf(raid.state.pack);
    if (raid.state.turn === 0 && messages.messages.length === 0 && blurb)
      messages.add([span(blurb, THEME.bright)]);
  }

  act(action: VaultAction, press: KeyPress): void {
    const isLet = this.brake.lets(press);
    const { ending, question } = this.place.view;
    if (ending || question) {
      if (!press.isRepeat) this.prompt();
    } else if (action === "count") this.countOn(Number(press.name));
    else if (action === "menu" && this.count > 0) this.takeCount();
    else if (isLet) this.actFreely(action, press);
  }

  offers(action: VaultAction): boolean {
    return isWorthHinting(action, this.place.view);
  }

  override isMoving(): boolean {
    return super.isMoving() || this.place.effects.isRunning || this.owesPrompt;
  }

  /** The last blow is seen out before the ending covers it. */
  override tick(): void {
    const { effects } = this.place;
    effects.tick();
    if (!this.owesPrompt) super.tick();
    else if (!effects.isRunning) this.prompt();
    if (!this.traveller.isUnderWay) this.pauseToRead();
  }

  protected override click(cell: Point): void {
    const { ending, question } = this.place.view;
    if (ending || question) this.prompt();
    else super.click(cell);
  }

  protected override travel(trip: VaultTrip): void {
    this.last = undefined;
    super.travel(trip);
    if (!this.traveller.isUnderWay) this.pauseToRead();
  }

  protected play(command: VaultCommand): { events: VaultEvent[] } {
    const { raid, place, messages } = this;
    const before = place.view;
    const events = raid.play(command);
    const view = VAULT.viewOf(raid.state);
    if (!this.traveller.isUnderWay) messages.age();
    for (const line of describeVaultEvents(events, view)) messages.add(line);
    place.show(view, events, !wantsStillness(this.navigator.settings));
    place.notes.see(view);
    if (hasNewcomer(before, view) || events.some(({ type }) => ALARMS.includes(type)))
      this.brake.apply();
    return { events };
  }

  /** A click on yourself: it picks up, or else takes the stairs, or else searches. */
  protected pickUp(): void {
    const { things, stairs, hero } = this.place.view;
    const isHere = (cell: Point) => samePoint(cell, hero);
    if (things.some(isHere)) this.order({ type: "pickUp" });
    else if (stairs.some(isHere)) this.order({ type: hero.hasPrize ? "ascend" : "descend" });
    else this.order({ type: "search" });
  }

  private get owesPrompt(): boolean {
    const { ending, question } = this.place.view;
    return ending ? !this.hasToldEnding : question !== null;
  }

  /** Plays a command that the player gave, which is then the one to do again. */
  private order(command: VaultCommand): void {
    const isFree = command.type === "choose" || command.type === "call";
    if (!isFree) this.last = () => this.order(command);
    this.play(command);
    const { effects, view } = this.place;
    if (view.question || (view.ending && !effects.isRunning)) this.prompt();
    else this.pauseToRead();
  }

  /** As `order`, for a trip. */
  private setOff(plan: () => VaultTrip): void {
    this.travel(plan());
    this.last = () => this.setOff(plan);
  }

  private pauseToRead(): void {
    const { navigator, messages, view } = this;
    const isUnread = messages.page === undefined && messages.pageCount > 1;
    const isBusy = this.hasToldEnding || this.place.view.question !== null;
    if (navigator.settings.more && isUnread && !isBusy)
      navigator.push(new MoreScene(navigator, view, messages));
  }

  private prompt(): void {
    const { navigator, place, raid } = this;
    const { ending, question } = place.view;
    place.effects.clear();
    this.traveller.stop();
    this.hasToldEnding = ending !== null;
    if (ending)
      navigator.push(new VaultEndingPanel(navigator, place.view, ending, () => raid.end()));
    else if (question) this.handling.askToChoose(question);
  }

  private remark(text: string): void {
    this.messages.age();
    this.messages.add(quiet(text));
  }

  private countOn(digit: number): void {
    this.count = Math.min(MOST_REPEATS, this.count * 10 + digit);
    this.messages.aside = this.count > 0 ? `Count: ${this.count}` : undefined;
  }

  /** A count is for the very next key. */
  private takeCount(): { times?: number } {
    const times = this.count;
    this.count = 0;
    this.messages.aside = undefined;
    return times > 1 ? { times } : {};
  }

  /** Keys that may be held down come first. */
  private actFreely(action: VaultAction, { isRepeat }: KeyPress): void {
    const count = this.takeCount();
    const going = goingOf(action);
    if (isRepeat && this.traveller.isUnderWay) return;
    if (going) this.go(going.gait, going.step, count, isRepeat);
    else if (action === "rest" || action === "search") this.order({ type: action, ...count });
    else if (isRepeat) return;
    else if (action === "again")
      (this.last ?? (() => this.remark("There is nothing to do again.")))();
    else if (action === "take") this.order({ type: "pickUp" });
    else if (action === "descend" || action === "ascend") this.takeStairs(action);
    else if (action === "explore") this.setOff(() => explore(this.place.look, this.place.notes));
    else this.open(action, count);
  }

  /** A run that would go nowhere is a step. A held key stops short of a trap that you know of. */
  private go(gait: Gait, step: Point, count: { times?: number }, isHeld: boolean): void {
    const { place } = this;
    const next = plus(place.you, step);
    if (isHeld && place.view.traps.some((trap) => samePoint(trap, next))) return;
    if (gait === "walk" || !place.isOpen(step) || place.hasCreatureAt(next))
      this.order({ type: "step", step, ...count });
    else this.setOff(() => (gait === "run" ? run : runToInterest)(place.look, step));
  }

  /** From anywhere else, it takes you to them. */
  private takeStairs(type: "descend" | "ascend"): void {
    const { look, notes, view } = this.place;
    if (view.stairs.some((stair) => samePoint(stair, view.hero))) this.order({ type });
    else if (view.stairs.length === 0) this.remark("You have found no stairs on this level.");
    else this.travel(goToStairs(look, notes));
  }

  private fight(step: Point, toTheDeath: boolean): void {
    const { place } = this;
    if (place.hasCreatureAt(plus(place.you, step)))
      this.setOff(() => fight(place.look, step, toTheDeath));
    else this.remark("You see nothing there to fight.");
  }

  private open(action: VaultAction, count: { times?: number }): void {
    const { navigator, place, raid, handling } = this;
    const ask = (verb: string, reach: number, go: (way: Point) => void) =>
      navigator.push(new VaultAimScene(navigator, this.view, { verb, reach, go }));
    const giveUp = () => this.order({ type: "giveUp" });
    // What is on top stops this scene's ticks, and would freeze an effect halfway.
    place.effects.clear();
    if (isUseAction(action)) handling.begin(action);
    if (action === "inventory" || action === "inspect") handling.showPack();
    if (action === "fight" || action === "fightOn")
      ask("Fight", 1, (step) => this.fight(step, action === "fightOn"));
    if (action === "tiptoe")
      ask("Move", 0, (step) => this.order({ type: "step", step, leaves: true, ...count }));
    if (action === "traps") this.remark(describeTraps(place.view));
    if (action === "symbols") showSymbols(navigator, packOf(raid.state.pack));
    if (action === "discoveries") showDiscoveries(navigator, place.view);
    if (action === "history") showHistory(navigator, this.messages.messages);
    if (action === "save") raid.quit();
    if (action === "giveUp") confirmGivingUp(navigator, place.view, giveUp);
    if (action === "menu")
      showVaultMenu(navigator, place.view, {
        leaving: raid.leaving,
        quit: () => raid.quit(),
        giveUp,
      });
    this.actOnFoot(action);
  }
}
