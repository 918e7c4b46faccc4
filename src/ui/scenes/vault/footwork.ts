/** Everything done with the feet, from the key to the command: steps, stairs, doors and lava. */

import { TERRAIN } from "../../../content/vault/terrain.ts";
import {
  EIGHT_WAYS,
  type Point,
  plus,
  samePoint,
  stepsBetween,
  stepToward,
} from "../../../core/geometry.ts";
import { mayBeSealed } from "../../../game/vault/hero/stairs.ts";
import { explore } from "../../../game/vault/trips/explore.ts";
import { fight } from "../../../game/vault/trips/fighting.ts";
import { run, runToInterest } from "../../../game/vault/trips/running.ts";
import { goToStairs, stairsFor } from "../../../game/vault/trips/travel.ts";
import { chartedAt } from "../../../game/vault/trips/ways.ts";
import type { StairView, VaultView } from "../../../game/vault/view.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import type { Navigator } from "../../scene.ts";
import { VaultAimScene } from "./aim.ts";
import type { Count } from "./count.ts";
import type { Gait } from "./keys.ts";
import type { VaultPicture } from "./picture.ts";
import type { Player } from "./player.ts";

type Climb = "descend" | "ascend";
type Swing = "open" | "close";

const DOORS = {
  open: { code: TERRAIN.closedDoor, verb: "Open", lack: "There is no closed door beside you." },
  close: { code: TERRAIN.openDoor, verb: "Close", lack: "There is no open door beside you." },
};

/** The ways in which there is a door to swing so. */
export function doorsBeside(view: VaultView, swing: Swing): Point[] {
  return EIGHT_WAYS.filter((way) => chartedAt(view, plus(view.hero, way)) === DOORS[swing].code);
}

export function leads({ isPortal, leadsDown, leadsUp }: StairView, climb: Climb): boolean {
  return isPortal || (climb === "descend" ? leadsDown : leadsUp);
}

export class Footwork {
  constructor(
    private readonly navigator: Navigator,
    private readonly picture: VaultPicture,
    private readonly player: Player,
  ) {}

  /** A run that would go nowhere is a step. A held key stops short of a known trap, and of lava. */
  go(gait: Gait, step: Point, count: Count, isHeld: boolean): void {
    const { place } = this.picture;
    const next = plus(place.you, step);
    const isTrap = place.view.traps.some((trap) => samePoint(trap, next));
    if (isHeld && (isTrap || this.isBrink(next))) return;
    if (gait === "walk" || !place.isOpen(step) || place.hasCreatureAt(next))
      this.player.play({ type: "step", step, ...count });
    else this.player.setOff(() => (gait === "run" ? run : runToInterest)(place.look, step));
  }

  /** Steps into lava or a closed door beside you, where no trip would end. Returns whether it tried. */
  stepInto(cell: Point): boolean {
    const { view, you } = this.picture.place;
    const code = chartedAt(view, cell);
    const isStepOnly = code === TERRAIN.lava || code === TERRAIN.closedDoor;
    if (!isStepOnly || stepsBetween(you, cell) !== 1) return false;
    this.player.play({ type: "step", step: stepToward(you, cell) });
    return true;
  }

  /** Whether a step there would be from firm ground into lava. */
  private isBrink(cell: Point): boolean {
    const { view } = this.picture.place;
    return chartedAt(view, cell) === TERRAIN.lava && chartedAt(view, view.hero) !== TERRAIN.lava;
  }

  /** No key that moves says yes, since one may be struck once too often. */
  offerToDare(step: Point): void {
    const wade = () => this.player.play({ type: "step", step, dares: true });
    const choices = [{ label: "Stay where you are" }, { label: "Wade in", key: "w", choose: wade }];
    const text = ["It will burn you badly for every turn that you spend in it."];
    this.navigator.push(new MenuPanel(this.navigator, { title: "Into the lava?", text, choices }));
  }

  /** From anywhere else, it takes you to them. */
  takeStairs(type: Climb): void {
    const { player } = this;
    const { look, notes, view } = this.picture.place;
    const here = view.stairs.find((stair) => samePoint(stair, view.hero));
    const fitting = stairsFor(view, type);
    const isInDoubt = type === "ascend" && fitting.some((stair) => mayBeSealed(view, stair));
    if ((here && leads(here, type)) || isInDoubt) player.play({ type });
    else if (view.stairs.length === 0) player.remark("You have found no stairs on this level.");
    else if (fitting.length > 0) player.travel(goToStairs(look, notes, type));
    else player.remark(`You have found no stairs ${type === "ascend" ? "up" : "down"}.`);
  }

  /** It asks which way only if there is a choice. */
  swingDoor(type: Swing): void {
    const [first, second] = doorsBeside(this.picture.place.view, type);
    const swing = (aim: Point) => this.player.play({ type, aim });
    if (!first) this.player.remark(DOORS[type].lack);
    else if (second) this.ask(DOORS[type].verb, 0, swing);
    else swing(first);
  }

  explore(): void {
    const { look, notes } = this.picture.place;
    this.player.setOff(() => explore(look, notes));
  }

  fight(toTheDeath: boolean): void {
    const { place } = this.picture;
    this.ask("Fight", 1, (step) => {
      if (place.hasCreatureAt(plus(place.you, step)))
        this.player.setOff(() => fight(place.look, step, toTheDeath));
      else this.player.remark("You see nothing there to fight.");
    });
  }

  tiptoe(count: Count): void {
    this.ask("Move", 0, (step) => this.player.play({ type: "step", step, leaves: true, ...count }));
  }

  /** A click on yourself: it picks up, or else takes the stairs, or else searches. */
  useWhatIsHere(): void {
    const { things, stairs, hero } = this.picture.place.view;
    const stair = stairs.find((each) => samePoint(each, hero));
    const isClimbing = stair?.leadsUp && (hero.hasPrize || !stair.leadsDown);
    if (things.some((thing) => samePoint(thing, hero))) this.player.play({ type: "pickUp" });
    else if (stair) this.player.play({ type: isClimbing ? "ascend" : "descend" });
    else this.player.play({ type: "search" });
  }

  private ask(verb: string, reach: number, go: (way: Point) => void): void {
    this.navigator.push(new VaultAimScene(this.navigator, this.picture, { verb, reach, go }));
  }
}
