/** A player. The rest of this folder reads the voyage, decides, and gives commands through this. */
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { Pilot } from "../pilot.ts";
import { playOut } from "../salvager.ts";
import { Scenes } from "./scenes.ts";

export class Captain {
  private readonly scenes;

  /**
   * `hook(sent, events)` is called after every command, with what `Scenes.play` would take to give
   * it again. It may load a save into the voyage, so no part of that is held across a command.
   */
  constructor(
    readonly voyage,
    private readonly hook = (_sent, _events) => {},
  ) {
    this.scenes = new Scenes(voyage);
  }

  send(command) {
    return this.play({ scene: "voyage", command });
  }

  onDeck(command) {
    return this.play({ scene: "deck", command });
  }

  inTown(command) {
    return this.play({ scene: "town", command });
  }

  atCounter(shop, command) {
    return this.play({ scene: "shop", at: shop, command });
  }

  atArmourer(command) {
    return this.play({ scene: "armourer", command });
  }

  atBoard(command) {
    return this.play({ scene: "board", command });
  }

  consult(venue, command) {
    return this.play({ scene: "thread", at: venue, command });
  }

  stowHaul() {
    return this.play({ scene: "homecoming", command: { type: "stow" } });
  }

  /** Gives the controls to a pilot for one task. */
  fly(task) {
    const { locale } = surroundingsOf(this.voyage);
    task(new Pilot(this.voyage, locale, this.hookFor("flight")), locale);
  }

  /** Gives the wreck or ruin in progress to a salvager, and returns the homecoming. */
  crawl(bot) {
    return playOut(this.voyage, bot, this.hookFor("crawl"));
  }

  /** A frame's bot learns by being refused, so that is no fault. */
  drive(command) {
    const sent = { scene: "frame", command };
    const events = this.scenes.play(sent);
    this.hook(sent, events);
    return events;
  }

  private hookFor(scene) {
    return (command, events) => this.hook({ scene, command }, events);
  }

  /** The captain looks before acting, so a refusal is a fault in it or in the game. */
  private play(sent) {
    const events = this.scenes.play(sent);
    const refusal = events.find(({ type }) => type === "refused" || type === "itemRefused");
    if (refusal) throw new Error(`${JSON.stringify(sent)} was refused: ${refusal.reason}`);
    this.hook(sent, events);
    return events;
  }
}
