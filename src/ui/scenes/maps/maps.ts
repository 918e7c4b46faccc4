import type { Location } from "../../../game/logbook/logbook.ts";
import type { AnywhereAction } from "../../anywhere-keys.ts";
import type { Journey } from "../../journey.ts";
import type { Scene } from "../../scene.ts";
import { StarMap } from "./star-map.ts";
import { SystemMap } from "./system-map.ts";

/** Makes the two maps, each of which can swap to the other. */
export class Maps {
  constructor(
    private readonly journey: Journey,
    private readonly anywhere: (action: AnywhereAction) => void,
  ) {}

  /** The system map for a place in this system, and the star map for anything else. */
  showing({ system, place }: Location): Scene {
    const isNear = system === this.journey.session.voyage.whereabouts.system;
    return isNear && place !== undefined ? this.systemMap(place) : this.starMap(system);
  }

  systemMap(place?: string): Scene {
    const { journey, anywhere } = this;
    const swap = () => journey.navigator.replace(this.starMap());
    return new SystemMap(journey, { swap, anywhere }, place);
  }

  starMap(system?: number): Scene {
    const { journey, anywhere } = this;
    const swap = () => journey.navigator.replace(this.systemMap());
    return new StarMap(journey, { swap, anywhere }, system);
  }
}
