import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { namesOf } from "../../../core/tables.ts";
import type { SortCommand } from "../../../game/items/sorting.ts";
import { isUse } from "../../../game/items/uses.ts";
import type { Item } from "../../../world/gear/item.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { Search } from "../../widgets/search.ts";
import type { TextField } from "../../widgets/text-field.ts";
import { MenuPanel } from "../menu-panel.ts";
import { askFor, type Deal, dealsFor, isDeal } from "./deals.ts";
import { type Deed, Doer, deedsFor, isDeed } from "./deeds.ts";
import { drawInventory, type InventoryView } from "./draw.ts";
import { DEAL_KEYS, FIND_KEYS, INVENTORY_KEYS, type InventoryAction } from "./keys.ts";
import { List } from "./list.ts";
import { narrateInventory } from "./narration.ts";
import { deedKeys, menuFor } from "./offers.ts";
import { type Listed, panesOf, type Target } from "./panes.ts";
import type { InventoryPlace } from "./place.ts";
import { Prefix } from "./prefix.ts";
import { describeSort } from "./sorts.ts";

/** Your pack, what is beside it, and all about the thing picked out. */
export class InventoryPanel implements Scene {
  readonly title: string;
  readonly isPanel = true;
  private readonly pack: List;
  private readonly beside: List;
  private readonly doer: Doer;
  private readonly prefix = new Prefix();
  private readonly search = new Search(() => this.find());
  private focus: List;
  private answer: Line[] = [];
  private lastHandled: Listed | undefined;

  private isClosed = false;

  constructor(
    private readonly navigator: Navigator,
    private readonly place: InventoryPlace,
  ) {
    const { pack, beside } = panesOf(place);
    this.pack = new List(pack);
    this.beside = new List(beside);
    this.title = place.counter ? "Armourer" : "Inventory";
    // Not the rack: `b` is also a step, and one too many of those mustn't buy anything.
    this.focus = this.pack;
    if (place.counter) this.answer = [place.counter.greeting];
    this.doer = new Doer(place, () => this.close());
    this.refresh();
  }

  /** The keys never change, but their hints say what they would do just now. */
  get keys(): KeyTable {
    if (this.search.isTyping) return FIND_KEYS;
    const { target, place } = this;
    const keys = {
      ...(place.counter && DEAL_KEYS),
      ...INVENTORY_KEYS,
      ...(target && deedKeys(target, place)),
    };
    return this.hasSomethingToClear() ? { ...keys, back: { ...keys.back, hint: "clear" } } : keys;
  }

  offers(action: string): boolean {
    const { target } = this;
    const { counter } = this.place;
    if (counter && isDeal(action)) return dealsFor(target, counter).has(action);
    if (!isDeed(action)) return action !== "menu" || target !== undefined;
    return target !== undefined && deedsFor(target, this.place).includes(action);
  }

  field(): TextField | undefined {
    return this.search.openField;
  }

  act(action: InventoryAction, press: KeyPress): void {
    if ((action === "first" || action === "count") && this.prefix.absorbs(press.name)) return;
    const hadPrefix = this.prefix.text !== "";
    const count = this.prefix.finish();
    if (press.isRepeat && !this.mayRepeat(action)) return;
    if (action === "back" && hadPrefix) return;
    this.answer = [];
    if (isDeed(action) || isDeal(action)) this.carryOut(action, count ?? 1);
    else this.browse(action, count);
  }

  draw(screen: Surface): void {
    drawInventory(screen, this.view);
  }

  narrate(): Narration {
    return narrateInventory(this.view);
  }

  private get view(): InventoryView {
    return {
      handling: {
        pick: (list, position) => this.pointAt(list, position),
        openMenu: () => this.openMenu(this.prefix.finish() ?? 1),
        sort: () => this.resort({ type: "step", count: 1 }),
      },
      lists: [this.pack, this.beside],
      focus: this.focus,
      place: this.place,
      answer: this.answer,
      step: this.hasSomethingToClear() ? undefined : this.place.counter?.step(),
      search: this.search,

      prefix: this.prefix.text,
    };
  }

  private pointAt(list: List, position: number): void {
    this.focus = list;
    list.pointAt(position);
  }

  private get target(): Target | undefined {
    return this.focus.target;
  }

  private browse(action: InventoryAction, count: number | undefined): void {
    if (action === "back") this.back();
    else if (action === "close") this.close();
    else if (action === "find" || action === "keep") this.search.isTyping = action === "find";
    else if (action === "menu") this.openMenu(count ?? 1);
    else if (action === "sort") this.resort({ type: "step", count: count ?? 1 });
    else if (action === "reverse") this.resort({ type: "reverse" });
    else this.go(action, count);
  }

  private go(action: InventoryAction, count: number | undefined): void {
    const { focus } = this;
    const times = count ?? 1;
    if (action === "up" || action === "down") focus.step(action === "up" ? -times : times);
    if (action === "pageUp") focus.stepHalfPages(-times);
    if (action === "pageDown") focus.stepHalfPages(times);
    if (action === "first") focus.goTo(times - 1);
    if (action === "last") focus.goTo((count ?? Infinity) - 1);
    if ((action === "pack" || action === "beside") && this[action].picked)
      this.focus = this[action];
  }

  /** A held key works through one stack, and stops there rather than start on the next thing. */
  private mayRepeat(action: InventoryAction): boolean {
    if (isUse(action) || isDeal(action) || action === "menu") return false;
    return !isDeed(action) || this.focus.picked === this.lastHandled;
  }

  private carryOut(action: Deed | Deal, count: number): void {
    const { target } = this;
    const { counter } = this.place;
    this.lastHandled = target?.stack;
    if (isDeed(action)) this.answer = this.doer.carryOut(action, target, count);
    else if (counter) this.answer = askFor(action, target, counter);
    if (this.isClosed) return;
    this.refresh();
    if (counter && target) this.follow(target.stack.item);
  }

  /** Whatever is now in your own list stays picked out, so that `w` readies what `b` bought. */
  private follow(item: Item): void {
    const position = this.pack.stacks.findIndex((stack) => stack.item === item);
    if (position < 0) return;
    this.focus = this.pack;
    this.pack.goTo(position);
  }

  private openMenu(count: number): void {
    if (!this.target) return;
    const menu = menuFor(this.target, this.place, (action) => this.carryOut(action, count));
    this.navigator.push(new MenuPanel(this.navigator, menu));
  }

  private resort(command: SortCommand): void {
    this.place.resort(command);
    this.answer = [describeSort(this.place.sort)];
    this.refresh();
  }

  /** A search picks out its first match, which stays picked out when the search is cleared. */
  private find(): void {
    this.refresh();
    if (this.search.text === "") return;
    this.pack.goTo(0);
    this.beside.goTo(0);
  }

  private hasSomethingToClear(): boolean {
    return this.prefix.text !== "" || this.search.isOn;
  }

  private back(): void {
    if (this.hasSomethingToClear()) this.search.clear();
    else this.close();
  }

  private close(): void {
    if (!this.isClosed) this.navigator.pop();
    this.isClosed = true;
  }

  /** Lists everything afresh. The focus leaves a list that has nothing left in it. */
  private refresh(): void {
    const panes = panesOf(this.place);
    for (const side of namesOf(panes)) {
      const list = this[side];
      list.refresh(panes[side], this.place.sort, this.search.text, list === this.focus);
    }
    if (!this.focus.picked) this.focus = this.beside.picked ? this.beside : this.pack;
  }
}
