import { MINE_WEAPONS } from "../../../content/mines/weapons.ts";
import { type Point, plus } from "../../../core/geometry.ts";
import { refusalToRest } from "../../../game/mines/actions.ts";
import { CHART, codeAt, isStair } from "../../../game/mines/chart.ts";
import type { MineCommand } from "../../../game/mines/commands.ts";
import type { MineEvent } from "../../../game/mines/events.ts";
import { MINES, type MineParts } from "../../../game/mines/mines.ts";
import { explore, run } from "../../../game/mines/trips.ts";
import { canDrink } from "../../../game/mines/view.ts";
import { firstKey } from "../../keys.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { type Heading, headingOf, isFourWayAction } from "../../turns/compass.ts";
import type { KeptGame } from "../../turns/kept-game.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { NO_GUIDE, type Outing } from "../../turns/view.ts";
import { MessageStrip } from "../../widgets/message-strip.ts";
import { describeMineEvents, describePlight, describeSettingOut } from "../../words/mines.ts";
import { describeReturnToMine } from "../../words/returning.ts";
import { MineEndingPanel } from "./ending.ts";
import { isHelpPage, showHelp, showWeapons } from "./help.ts";
import { MINE_KEYS, type MineAction } from "./keys.ts";
import { showMineMenu } from "./menus.ts";
import { MinePlace } from "./place.ts";

/** What stops a held key. */
const ALARMS: readonly MineEvent["type"][] = [
  "woke",
  "wounded",
  "summoned",
  "killed",
  "tookStairs",
];

const LINGERING = { pass: "wait", eat: "eat" } as const;

/** A game of the mines, alone or in a voyage. */
export class MineScene
  extends OnFoot<MineCommand, MineEvent, MinePlace, Outing>
  implements Scene<MineAction>
{
  readonly title = "In a mine";
  readonly keys = MINE_KEYS;
  private hasToldEnding = false;

  constructor(
    private readonly navigator: Navigator,
    private readonly game: KeptGame<MineParts>,
  ) {
    const messages = new MessageStrip(game.messages);
    const place = new MinePlace(MINES.viewOf(game.state), () => navigator.settings);
    super({ navigator, messages, guide: NO_GUIDE }, place);
    if (place.view.round === 0 && messages.messages.length === 0)
      messages.add(describeSettingOut(place.view, firstKey(MINE_KEYS.symbols)));
    else if (!place.view.ending) messages.add(describeReturnToMine(place.view));
  }

  act(action: MineAction, press: KeyPress): void {
    const isLet = this.brake.lets(press);
    if (this.place.view.ending) {
      if (!press.isRepeat) this.showEnding();
    } else if (isFourWayAction(action)) {
      if (isLet) this.walk(headingOf(action), press);
    } else if (action === "pass" || action === "eat") {
      if (isLet) this.play({ type: LINGERING[action] });
    } else if (!press.isRepeat) {
      this.actOnce(action);
    }
  }

  offers(action: MineAction): boolean {
    const { hero, demons } = this.place.view;
    const isCalm = demons.length === 0;
    if (action === "drink") return canDrink(hero);
    if (action === "rest") return isCalm && !refusalToRest(hero, demons);
    if (action === "sword") return Object.keys(hero.weapons).length > 1;
    return (action !== "explore" && action !== "goTo") || isCalm;
  }

  override isMoving(): boolean {
    return super.isMoving() || this.owesEnding;
  }

  /** The last blow is seen out before the ending covers it. */
  override tick(): void {
    super.tick();
    if (this.owesEnding && !this.place.effects.isRunning) this.showEnding();
  }

  /** There is nowhere to go once the game is over. */
  protected override click(cell: Point): void {
    if (this.place.view.ending) this.showEnding();
    else super.click(cell);
  }

  protected play(command: MineCommand): { events: MineEvent[] } {
    const { game, place } = this;
    const { messages } = this.journey;
    const before = place.view;
    const events = game.play(command);
    const view = MINES.viewOf(game.state);
    const lines = describeMineEvents(events, view);
    const plight = describePlight(before.hero, view.hero, firstKey(MINE_KEYS.drink));
    if (plight) lines.push(plight);
    const isNews = view.round !== before.round || lines.length > 0;
    if (isNews && !this.traveller.isUnderWay) messages.age();
    for (const line of lines) messages.add(line);
    place.show(view, events, this.isAnimated);

    const isSighting = view.demons.some(({ id }) => !before.demons.some((old) => old.id === id));
    if (isSighting || events.some(({ type }) => ALARMS.includes(type))) this.brake.apply();
    if (this.owesEnding && !place.effects.isRunning) this.showEnding();
    return { events };
  }

  /** Nothing needs picking up by hand, but a stair underfoot can be taken again. */
  protected pickUp(): void {
    this.travel(this.place.tripTo(this.place.you));
  }

  private get owesEnding(): boolean {
    return this.place.view.ending !== null && !this.hasToldEnding;
  }

  /** A held key stops short of a stair. A run that would go nowhere is a step. */
  private walk({ step, isStride }: Heading, { isRepeat }: KeyPress): void {
    const { place } = this;
    const next = plus(place.you, step);
    const code = codeAt(place.view.rows, next);
    if (isRepeat && (isStair(code) || this.traveller.isUnderWay)) return;
    const isClear = code !== CHART.wall && !isStair(code) && place.view.demons.length === 0;
    if (isStride && isClear) this.travel(run(() => place.view, step));
    else this.play({ type: "step", step });
  }

  private actOnce(action: MineAction): void {
    const weapon = MINE_WEAPONS.find((each) => each === action);
    if (weapon) this.play({ type: "wield", weapon });
    else if (action === "drink" || action === "rest") this.play({ type: action });
    else if (action === "explore") this.travel(explore(() => this.place.view));
    else this.open(action);
  }

  private open(action: MineAction): void {
    const { navigator, place, game } = this;
    this.endEffects();
    if (action === "inventory") showWeapons(navigator, place.view.hero);
    if (isHelpPage(action)) showHelp(navigator, action);
    if (action === "menu")
      showMineMenu(navigator, game, place.view, () => this.play({ type: "giveUp" }));
    this.actOnFoot(action);
  }

  private showEnding(): void {
    const { navigator, place, game } = this;
    this.endEffects();
    this.hasToldEnding = true;
    navigator.push(new MineEndingPanel(navigator, place.view, () => game.end()));
  }
}
