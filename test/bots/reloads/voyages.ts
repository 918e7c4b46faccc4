/** A captain's life in every mode, beside a twin that is saved and loaded as it goes. */
import { sitesAround } from "../../../src/game/contracts/distances.ts";
import { stateOf } from "../../../src/game/delves/frame.ts";
import { UNDERGROUND } from "../../../src/game/delves/games.ts";
import { linkedFrame } from "../../../src/game/delves/state.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { delvesIn } from "../../../src/world/delves/sites.ts";
import { ruinAt } from "../../../src/world/ruin/sites.ts";
import { landAt } from "../../game/delves/frames.ts";
import { Captain } from "../captain/captain.ts";
import { putInNear } from "../captain/careers.ts";
import { delve } from "../captain/delving.ts";
import { mine } from "../captain/flying.ts";
import { outfittedVoyage } from "../captain/outfit.ts";
import { Scenes } from "../captain/scenes.ts";
import { goTo, nearestPlaces, placesNear, waitUntil } from "../captain/travelling.ts";
import { playSome } from "./players.ts";
import { assertSame, type Tally } from "./tally.ts";

const SPENDING_MONEY = 2000;
const DAYS_TO_A_WRECK = 10;
const FRAMES = { mines: "frame in a mine", doom: "frame in doom", downfall: "frame in downfall" };

/** Mines, clears a wreck and a ruin, and sells what they gave in a city. */
export function live(seed: string, tally: Tally) {
  const twinned = new Twinned({ ...outfittedVoyage(seed), credits: SPENDING_MONEY }, tally);
  const { captain } = twinned;
  goTo(captain, placesNear(captain.voyage, ({ type }) => type === "belt", 0)[0]);
  twinned.during({ flight: "mining" }, () => mine(captain));
  boardAWreck(captain);
  goTo(captain, nearestPlaces(captain.voyage, (place, system) => ruinAt(system, place))[0]);
  twinned.during({ crawl: "ruin" }, () => delve(captain));
  putInNear(captain, ({ city }) => city);
  twinned.compare();
}

/** The safest that is calling in this system, once one is that will wait. */
function boardAWreck(captain) {
  const { voyage } = captain;
  const safest = () =>
    beaconsInSystem(voyage)
      .filter(({ lastDay }) => lastDay > voyage.day + DAYS_TO_A_WRECK)
      .toSorted((a, b) => a.danger - b.danger)[0];
  while (!safest()) waitUntil(captain, voyage.day + DAYS_TO_A_WRECK);
  const { id, place } = safest();
  goTo(captain, { system: voyage.whereabouts.system, place });
  delve(captain, id);
}

/** Drives a frame for two spells of so many commands, leaving it standing between them, and settles up. */
export function hireFrame(seed: string, kind: keyof typeof FRAMES, most: number, tally: Tally) {
  const game = kind === "mines" ? "mines" : "vault";
  const rich = { ...voyageNear(seed, kind), credits: SPENDING_MONEY };
  const twinned = new Twinned(landAt(game, rich, kind).voyage, tally);
  const { captain } = twinned;
  const { delves } = captain.voyage;
  const look = () => UNDERGROUND[game].rules.viewOf(stateOf(linkedFrame(delves)));
  twinned.during({ frame: FRAMES[kind] }, () => {
    for (const type of ["hireFrame", "linkFrame", "giveUpFrame"]) {
      captain.send({ type });
      playSome(kind, { send: (command) => captain.drive(command), look, seed, most });
      captain.send({ type: "dropLink" });
      if (!delves.frames[game]) break;
    }
  });
  twinned.compare();
}

/** Not every universe has each kind of vault within reach. Failing this one, it tries another. */
function voyageNear(seed: string, kind: string) {
  const voyage = outfittedVoyage(seed);
  const isNear = sitesAround(seed, voyage.whereabouts.system)
    .flatMap(({ site }) => delvesIn(seed, site.n))
    .some((site) => site.game === kind || site.kind === kind);
  return isNear ? voyage : voyageNear(`${seed}0`, kind);
}

/** The twin is given each of the captain's commands, and must answer with the very same events. */
class Twinned {
  readonly captain: Captain;
  private twin;
  private scenes: Scenes;
  /** The mode that a scene's commands count as, where only the caller can tell. */
  private modes = {};

  constructor(
    voyage,
    private readonly tally: Tally,
  ) {
    this.twin = structuredClone(voyage);
    this.scenes = new Scenes(this.twin);
    this.captain = new Captain(voyage, (sent, events) => this.follow(sent, events));
  }

  during(modes, play: () => void) {
    this.modes = modes;
    play();
    this.modes = {};
  }

  compare() {
    assertSame(this.twin, this.captain.voyage, "the voyages");
  }

  private follow(sent, events) {
    assertSame(this.scenes.play(structuredClone(sent)), events, `the events of ${sent.scene}`);
    if (!this.tally.isDue(this.modeOf(sent.scene))) return;
    const loaded = decode(encode(this.twin, new Date(0)));
    if (loaded.kind !== "save") throw new Error(`the save is ${loaded.kind}: ${loaded.cause}`);
    this.twin = loaded.voyage;
    this.scenes = new Scenes(this.twin);
    this.compare();
  }

  private modeOf(scene: string): string {
    const town = this.twin.whereabouts.post.building === null ? "city" : "indoors";
    const modes = { voyage: "travel", deck: "aboard", flight: "flight", crawl: "wreck", town };
    return { ...modes, homecoming: "travel", ...this.modes }[scene] ?? "shops";
  }
}
