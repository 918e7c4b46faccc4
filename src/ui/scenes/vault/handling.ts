/** Everything done with an item, from the key to the command: which way, what, and on which hand. */
import type { Point } from "../../../core/geometry.ts";
import { capitalised } from "../../../core/words.ts";
import type { Shot } from "../../../game/vault/combat/forecast.ts";
import { HANDS } from "../../../game/vault/state.ts";
import type { CarriedView, CreatureView, SpellView, VaultView } from "../../../game/vault/view.ts";
import { type Choice, MenuPanel } from "../../panels/menu-panel.ts";
import type { Navigator } from "../../scene.ts";
import { VaultAimScene } from "./aim.ts";
import { CallPanel } from "./call-panel.ts";
import { carriedLabel, itemFacts, SLOT_WORDS } from "./describe.ts";
import { KEYS_BY_RULE } from "./downfall-keys.ts";
import { ItemPanel, type ItemQuestion } from "./item-panel.ts";
import { LetterPanel } from "./letter-panel.ts";
import { burdenOf } from "./panels.ts";
import type { VaultPicture } from "./picture.ts";
import type { Player } from "./player.ts";
import { spellEntry } from "./spells.ts";
import { candidatesFor, hasUseFor, type UseAction, useOf, usesFor } from "./uses.ts";

export class Handling {
  constructor(
    private readonly navigator: Navigator,
    private readonly picture: VaultPicture,
    private readonly player: Player,
  ) {}

  /** With Rogue's keys the way is asked before the thing, so that `t`, `h`, `e` throws `e` west. */
  begin(action: UseAction): void {
    const { verb, lack } = useOf(this.view, action);
    const { fitting, allowed } = candidatesFor(this.view, action);
    const ask = (choose: ItemQuestion["choose"]) =>
      this.ask({ title: `${verb} what?`, fitting, allowed, choose });
    const [first] = allowed;
    if (!first) this.player.remark(lack);
    else if ((action === "throw" || action === "zap") && this.view.keys === "rogue")
      this.aim(verb, (aim) => ask(({ letter }) => this.player.play({ type: action, letter, aim })));
    else if (action === "removeRing" && fitting.length > 1) this.askWhichRing(fitting);
    else if (action === "takeOff" || action === "removeRing") this.use(action, first);
    else ask((item) => this.use(action, item));
  }

  /** Choosing something from it tells what can be done with that. */
  showPack(): void {
    const { inventory } = this.view;
    const choose = (item: CarriedView) => this.showUses(item);
    const title = `Your pack: ${burdenOf(this.view)}`;
    if (inventory.length === 0) this.player.remark("Your pack is empty.");
    else this.ask({ title, fitting: inventory, allowed: inventory, choose });
  }

  showSpells(): void {
    const { spells, hero } = this.view;
    const question: ItemQuestion<SpellView> = {
      title: `Cast what? ${hero.magic} of ${hero.fullMagic} mp`,
      fitting: spells,
      allowed: spells,
      entryOf: (spell) => spellEntry(spell, hero),
      choose: (spell) => this.cast(spell),
    };
    if (spells.length === 0) this.player.remark("You know no spells.");
    else this.navigator.push(new ItemPanel(this.navigator, question));
  }

  /** One that you can't pay for is refused without being aimed. */
  cast({ letter: spell, name, cost, isAimed }: SpellView): void {
    const { player } = this;
    if (cost > this.view.hero.magic) player.remark(`You need ${cost} mp for ${name}.`);
    else if (isAimed) this.shoot("Cast", { type: "cast", spell });
    else player.play({ type: "cast", spell });
  }

  /** Puts the question that an effect is waiting on. */
  askToChoose({ effect, letters }: NonNullable<VaultView["question"]>): void {
    const fitting = this.view.inventory.filter(({ letter }) => letters.includes(letter));
    this.ask({
      title: `${capitalised(effect)} what?`,
      fitting,
      allowed: fitting,
      choose: ({ letter }) => this.player.play({ type: "choose", letter }),
      decline: () => this.player.play({ type: "choose", letter: null }),
    });
  }

  private get view(): VaultView {
    return this.picture.place.view;
  }

  private verbOf(action: UseAction): string {
    return useOf(this.view, action).verb;
  }

  private ask(question: Omit<ItemQuestion, "entryOf">): void {
    const entryOf = (item: CarriedView) => ({ label: carriedLabel(item), facts: itemFacts(item) });
    this.navigator.push(new ItemPanel(this.navigator, { ...question, entryOf }));
  }

  private shoot(verb: string, shot: Shot): void {
    this.aim(verb, (aim) => this.player.play({ ...shot, aim }), shot);
  }

  /** Until the `shot` has been chosen, there are no odds to tell. */
  private aim(verb: string, go: (way: Point) => void, shot?: Shot): void {
    const forecast = ({ id }: CreatureView) => (shot ? this.player.forecast(shot, id) : null);
    const reach = this.view.width;
    this.navigator.push(
      new VaultAimScene(this.navigator, this.picture, { verb, reach, forecast, go }),
    );
  }

  private use(action: UseAction, item: CarriedView): void {
    const { navigator, player } = this;
    const { letter } = item;
    if (action === "throw" || action === "zap")
      this.shoot(this.verbOf(action), { type: action, letter });
    else if (action === "reassign") this.askWhichLetter(item);
    else if (action === "call")
      navigator.push(
        new CallPanel(navigator, item, (label) => player.play({ type: "call", letter, label })),
      );
    else if (action === "takeOff" || action === "removeRing")
      player.play({ type: "remove", letter });
    else if (action === "putOn" && !hasUseFor(this.view, "removeRing")) this.askWhichHand(letter);
    else player.play({ type: action, letter });
  }

  private askWhichLetter(item: CarriedView): void {
    const give = (to: string) => this.player.play({ type: "reassign", letter: item.letter, to });
    this.navigator.push(new LetterPanel(this.navigator, item, this.view.inventory, give));
  }

  private askWhichHand(letter: string): void {
    const choices = HANDS.map((hand) => ({
      label: capitalised(SLOT_WORDS[hand]),
      key: hand.charAt(0),
      choose: () => this.player.play({ type: "putOn", letter, hand }),
    }));
    this.navigator.push(new MenuPanel(this.navigator, { title: "Which hand?", choices }));
  }

  private askWhichRing(rings: readonly CarriedView[]): void {
    const choices = rings.map((ring) => ({
      label: ring.name,
      note: ring.slot ?? "",
      key: ring.slot?.charAt(0),
      choose: () => this.use("removeRing", ring),
    }));
    this.navigator.push(new MenuPanel(this.navigator, { title: "Which hand?", choices }));
  }

  showUses(item: CarriedView): void {
    const { letter, name, slot } = item;
    const keys = KEYS_BY_RULE[this.view.keys];
    const choices = usesFor(item)
      .filter((action) => action in keys)
      .map(
        (action): Choice => ({
          label: this.verbOf(action),
          key: keys[action]?.keys[0],
          choose: () => this.use(action, item),
        }),
      );
    if (slot === "weapon")
      choices.unshift({
        label: "Put away",
        choose: () => this.player.play({ type: "remove", letter }),
      });
    const text = [`${[capitalised(name), ...itemFacts(item)].join(", ")}.`];
    if (this.view.load) text.push(`It weighs ${item.weight}.`);
    if (item.description) text.push(item.description);
    this.navigator.push(new MenuPanel(this.navigator, { title: `Item ${letter}`, text, choices }));
  }
}
