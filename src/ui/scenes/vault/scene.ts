import { THEME } from "../../../art/theme.ts";
import { terrainAt } from "../../../art/vault/ground.ts";
import { stoneOf } from "../../../art/vault/stone.ts";
import { type Point, stepsBetween, stepToward } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { MOST_REPEATS, type VaultCommand } from "../../../game/vault/commands.ts";
import type { VaultEvent } from "../../../game/vault/events.ts";
import { explore } from "../../../game/vault/trips/explore.ts";
import type { VaultTrip } from "../../../game/vault/trips/walking.ts";
import { packOf, VAULT } from "../../../game/vault/vault.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import type { KeyTable } from "../../keys.ts";
import { showHistory } from "../../panels/history.ts";
import { offerPointer } from "../../pointer.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { NO_GUIDE, type Outing } from "../../turns/view.ts";
import { describeTraps, describeVaultEvents } from "../../words/vault.ts";
import { quiet } from "../../words/vault-names.ts";
import { isAlarming } from "./alarms.ts";
import { keysOf, type VaultAction } from "./downfall-keys.ts";
import { prepareTombstone, VaultEndingPanel } from "./ending.ts";
import { type Count, Footwork } from "./footwork.ts";
import { Handling, isUseAction } from "./handling.ts";
import { isWorthHinting } from "./hints.ts";
import { goingOf } from "./keys.ts";
import { confirmGivingUp, showVaultMenu } from "./menus.ts";
import { VaultMessages } from "./messages.ts";
import { MoreScene } from "./more.ts";
import { showDiscoveries, showSymbols } from "./pages.ts";
import { VaultPicture } from "./picture.ts";
import { VaultPlace } from "./place.ts";
import type { Raid } from "./raid.ts";

/** A game in a vault, alone or in a voyage. */
export class VaultScene
  extends OnFoot<VaultCommand, VaultEvent, VaultPlace, Outing>
  implements Scene
{
  readonly title = "In a vault";
  readonly keys: KeyTable;
  protected override readonly view: VaultPicture;
  private readonly messages: VaultMessages;
  private readonly handling: Handling;
  private readonly footwork: Footwork;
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
    this.keys = keysOf(packOf(raid.state.pack));
    const player = {
      play: (command: VaultCommand) => this.order(command),
      remark: (text: string) => this.remark(text),
      travel: (trip: VaultTrip) => this.travel(trip),
      setOff: (plan: () => VaultTrip) => this.setOff(plan),
    };
    this.handling = new Handling(navigator, this.view, player);
    this.footwork = new Footwork(navigator, this.view, player);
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

  override draw(screen: Surface): void {
    super.draw(screen);
    if (this.place.view.ending || this.place.view.question) return;
    for (const listed of this.view.listed) {
      const click = () => {
        this.interrupt();
        this.place.effects.clear();
        if ("item" in listed) this.handling.showUses(listed.item);
        else this.handling.cast(listed.spell);
      };
      offerPointer(listed.row, { click });
    }
  }

  get workTopic(): number {
    return stoneOf(this.place.view).wall;
  }

  workAhead(): Iterable<unknown> {
    return prepareTombstone(this.place.view);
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
    const { you } = this.place;
    if (ending || question) this.prompt();
    else if (stepsBetween(you, cell) === 1 && this.isStepOnly(cell))
      this.order({ type: "step", step: stepToward(you, cell) });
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
    if (isAlarming(events, before, view)) this.brake.apply();
    return { events };
  }

  protected pickUp(): void {
    this.footwork.useWhatIsHere();
  }

  /** No trip ends in lava or in a closed door. */
  private isStepOnly(cell: Point): boolean {
    const terrain = terrainAt(this.place.view, cell);
    return terrain === "lava" || terrain === "closedDoor";
  }

  private get owesPrompt(): boolean {
    const { ending, question } = this.place.view;
    return ending ? !this.hasToldEnding : question !== null;
  }

  /** Plays a command that the player gave, which is then the one to do again. */
  private order(command: VaultCommand): void {
    const isFree = ["choose", "call", "reassign"].includes(command.type);
    if (!isFree) this.last = () => this.order(command);
    const [first] = this.play(command).events;
    const { effects, view } = this.place;
    if (command.type === "step" && first?.type === "refused" && first.reason === "lava") {
      effects.clear();
      this.footwork.offerToDare(command.step);
    } else if (view.question || (view.ending && !effects.isRunning)) this.prompt();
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
  private takeCount(): Count {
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
    if (going) this.footwork.go(going.gait, going.step, count, isRepeat);
    else if (action === "rest" || action === "search") this.order({ type: action, ...count });
    else if (isRepeat) return;
    else if (action === "again")
      (this.last ?? (() => this.remark("There is nothing to do again.")))();
    else if (action === "take") this.order({ type: "pickUp" });
    else if (action === "descend" || action === "ascend") this.footwork.takeStairs(action);
    else if (action === "explore" || action === "roam")
      this.setOff(() => explore(this.place.look, this.place.notes));
    else this.open(action, count);
  }

  private open(action: VaultAction, count: Count): void {
    const { place, handling, footwork } = this;
    // What is on top stops this scene's ticks, and would freeze an effect halfway.
    place.effects.clear();
    if (isUseAction(action)) handling.begin(action);
    if (action === "inventory" || action === "inspect") handling.showPack();
    if (action === "cast") handling.showSpells();
    if (action === "fight" || action === "fightOn") footwork.fight(action === "fightOn");
    if (action === "open") footwork.swingDoor("open");
    if (action === "shut") footwork.swingDoor("close");
    if (action === "tiptoe") footwork.tiptoe(count);
    this.openPage(action);
    this.actOnFoot(action);
  }

  private openPage(action: VaultAction): void {
    const { navigator, place, raid } = this;
    const giveUp = () => this.order({ type: "giveUp" });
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
  }
}
