import { THEME } from "../../../art/theme.ts";
import { stoneOf } from "../../../art/vault/stone.ts";
import type { Point } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { forecastOf } from "../../../game/vault/combat/forecast.ts";
import type { VaultCommand } from "../../../game/vault/commands.ts";
import type { VaultEvent } from "../../../game/vault/events.ts";
import type { VaultTrip } from "../../../game/vault/trips/walking.ts";
import { packOf, VAULT, type VaultParts } from "../../../game/vault/vault.ts";
import type { KeyTable } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import type { KeptGame } from "../../turns/kept-game.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { NO_GUIDE, type Outing } from "../../turns/view.ts";
import { describeReturnToVault } from "../../words/returning.ts";
import { describeTraps, describeVaultEvents } from "../../words/vault.ts";
import { quiet } from "../../words/vault-names.ts";
import { isAlarming } from "./alarms.ts";
import { type Count, CountTyper } from "./count.ts";
import { keysOf, type VaultAction } from "./downfall-keys.ts";
import { prepareTombstone, VaultEndingPanel } from "./ending.ts";
import { Footwork } from "./footwork.ts";
import { Handling } from "./handling.ts";
import { isWorthHinting } from "./hints.ts";
import { goingOf } from "./keys.ts";
import { confirmGivingUp, showVaultMenu } from "./menus.ts";
import { VaultMessages } from "./messages.ts";
import { MoreScene } from "./more.ts";
import { showDiscoveries, showSymbols } from "./pages.ts";
import { VaultPicture } from "./picture.ts";
import { VaultPlace } from "./place.ts";
import type { Player } from "./player.ts";
import { isUseAction } from "./uses.ts";

/** These leave the thing to do again as it was. */
const NEVER_AGAIN: readonly VaultCommand["type"][] = ["choose", "call", "reassign"];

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
  private readonly count: CountTyper;
  /** What `again` does. */
  private last: (() => void) | undefined;
  private hasToldEnding = false;

  constructor(
    private readonly navigator: Navigator,
    private readonly game: KeptGame<VaultParts>,
  ) {
    const messages = new VaultMessages(game.messages);
    super({ navigator, messages, guide: NO_GUIDE }, new VaultPlace(VAULT.viewOf(game.state)));
    this.messages = messages;
    this.view = new VaultPicture(messages, this.place);
    this.count = new CountTyper(messages);
    const pack = packOf(game.state.pack);
    this.keys = keysOf(pack);
    const player: Player = {
      play: (command) => this.order(command),
      forecast: (shot, creatureId) => forecastOf({ state: game.state, pack }, shot, creatureId),
      remark: (text) => this.remark(text),
      travel: (trip) => this.travel(trip),
      setOff: (plan) => this.setOff(plan),
    };
    this.handling = new Handling(navigator, this.view, player);
    this.footwork = new Footwork(navigator, this.view, player);
    const isNew = game.state.turn === 0 && messages.messages.length === 0;
    if (isNew && pack.blurb) messages.add([span(pack.blurb, THEME.bright)]);
    if (!isNew && !game.state.ending) messages.add(describeReturnToVault(this.place.view));
  }

  act(action: VaultAction, press: KeyPress): void {
    const isLet = this.brake.lets(press);
    if (this.isHalted) {
      if (!press.isRepeat) this.prompt();
    } else if (action === "count") this.count.type(Number(press.name));
    else if (action === "menu" && this.count.isTyping) this.count.take();
    else if (isLet) this.actFreely(action, press);
  }

  override draw(screen: Surface): void {
    super.draw(screen);
    if (this.isHalted) return;
    for (const listed of this.view.listed) {
      const click = () => {
        this.interrupt();
        this.endEffects();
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
    return super.isMoving() || this.owesPrompt;
  }

  /** The last blow is seen out before the ending covers it. */
  override tick(): void {
    const wasOwed = this.owesPrompt;
    super.tick();
    if (wasOwed && !this.place.effects.isRunning) this.prompt();
    if (!this.traveller.isUnderWay) this.pauseToRead();
  }

  protected override click(cell: Point): void {
    if (this.isHalted) this.prompt();
    else if (!this.footwork.stepInto(cell)) super.click(cell);
  }

  protected override travel(trip: VaultTrip): void {
    this.last = undefined;
    super.travel(trip);
    if (!this.traveller.isUnderWay) this.pauseToRead();
  }

  protected play(command: VaultCommand): { events: VaultEvent[] } {
    const { game, place, messages } = this;
    const before = place.view;
    const events = game.play(command);
    const view = VAULT.viewOf(game.state);
    if (!this.traveller.isUnderWay) messages.age();
    for (const line of describeVaultEvents(events, view)) messages.add(line);
    place.show(view, events, this.isAnimated);
    place.notes.see(view);
    if (isAlarming(events, before, view)) this.brake.apply();
    return { events };
  }

  protected pickUp(): void {
    this.footwork.useWhatIsHere();
  }

  /** Whether the game is over, or waiting on an answer. */
  private get isHalted(): boolean {
    const { ending, question } = this.place.view;
    return ending !== null || question !== null;
  }

  private get owesPrompt(): boolean {
    const { ending, question } = this.place.view;
    return ending ? !this.hasToldEnding : question !== null;
  }

  /** Plays a command that the player gave, which is then the one to do again. */
  private order(command: VaultCommand): void {
    if (!NEVER_AGAIN.includes(command.type)) this.last = () => this.order(command);
    const [first] = this.play(command).events;
    const { effects, view } = this.place;
    if (command.type === "step" && first?.type === "refused" && first.reason === "lava") {
      this.endEffects();
      this.footwork.offerToDare(command.step);
    } else if (view.question || (view.ending && !effects.isRunning)) this.prompt();
    else this.pauseToRead();
  }

  /** As `order`, for a trip. */
  private setOff(plan: () => VaultTrip): void {
    this.travel(plan());
    this.last = () => this.setOff(plan);
  }

  private doAgain(): void {
    if (this.last) this.last();
    else this.remark("There is nothing to do again.");
  }

  private pauseToRead(): void {
    const { navigator, messages, view } = this;
    const isUnread = messages.page === undefined && messages.pageCount > 1;
    const isBusy = this.hasToldEnding || this.place.view.question !== null;
    if (navigator.settings.more && isUnread && !isBusy)
      navigator.push(new MoreScene(navigator, view, messages));
  }

  private prompt(): void {
    const { navigator, place, game } = this;
    const { ending, question } = place.view;
    this.endEffects();
    this.traveller.stop();
    this.hasToldEnding = ending !== null;
    if (ending)
      navigator.push(new VaultEndingPanel(navigator, place.view, ending, () => game.end()));
    else if (question) this.handling.askToChoose(question);
  }

  private remark(text: string): void {
    this.messages.age();
    this.messages.add(quiet(text));
  }

  /** Keys that may be held down come first. */
  private actFreely(action: VaultAction, { isRepeat }: KeyPress): void {
    const count = this.count.take();
    const going = goingOf(action);
    if (isRepeat && this.traveller.isUnderWay) return;
    if (going) this.footwork.go(going.gait, going.step, count, isRepeat);
    else if (action === "rest" || action === "search") this.order({ type: action, ...count });
    else if (isRepeat) return;
    else if (action === "again") this.doAgain();
    else if (action === "take") this.order({ type: "pickUp" });
    else if (action === "descend" || action === "ascend") this.footwork.takeStairs(action);
    else if (action === "explore" || action === "roam") this.footwork.explore();
    else this.open(action, count);
  }

  private open(action: VaultAction, count: Count): void {
    const { handling, footwork } = this;
    this.endEffects();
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
    const { navigator, place, game } = this;
    const giveUp = () => this.order({ type: "giveUp" });
    if (action === "traps") this.remark(describeTraps(place.view));
    if (action === "symbols") showSymbols(navigator, packOf(game.state.pack));
    if (action === "discoveries") showDiscoveries(navigator, place.view);
    if (action === "save") game.quit();
    if (action === "giveUp") confirmGivingUp(navigator, place.view, giveUp);
    if (action === "menu") showVaultMenu(navigator, game, place.view, giveUp);
  }
}
