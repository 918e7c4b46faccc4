/** The country round a landing field, on each kind of ground. */
import type { Ground } from "../../../content/terrains.ts";
import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { airOf } from "../palettes.ts";
import { paintCactus, paintCrater, paintTree, paintTreeLine, paintVolcano } from "./features.ts";
import {
  HILLS,
  ISLES,
  MESAS,
  PEAKS,
  paintMound,
  paintPlain,
  paintRange,
  paintSpire,
  strew,
} from "./landforms.ts";
import type { Outlook } from "./outlook.ts";
import { duneAt, iceAt, rolling, shoreAt, slagAt } from "./plains.ts";

/** A city, if there is one, stands between the two. */
interface Landscape {
  far(outlook: Outlook): Steps;
  near(outlook: Outlook): Steps;
}

const CRYSTALS = [0x80e8f0, 0xd098f8, 0xf8c070];

export const LANDSCAPES: Record<Ground, Landscape> = {
  desert: {
    *far(outlook) {
      const mesas = { profile: MESAS, colour: outlook.land(0.15) };
      yield* paintRange(outlook, { ...mesas, height: 15, breadth: 24, distance: 0.5 });
      yield* paintRange(outlook, { ...mesas, height: 8, breadth: 17, distance: 0.25 });
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => duneAt(outlook, footing));
      yield* strewBoulders(outlook, 8, outlook.land(0));
      if (airOf(outlook.world)?.isBreathable) yield* strew(outlook, 7, paintCactus);
    },
  },
  ice: {
    *far(outlook) {
      const ice = { profile: PEAKS, colour: outlook.land(0.1), summit: outlook.land(0.75) };
      yield* paintRange(outlook, { ...ice, height: 20, breadth: 42, distance: 0.4 });
      yield* paintRange(outlook, { ...ice, height: 9, breadth: 26, distance: 0.15 });
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => iceAt(outlook, footing));
      yield* strewSpires(outlook, 14, 15, mix(outlook.palette.bright, 0xffffff, 0.45));
    },
  },
  ocean: {
    *far(outlook) {
      const isle = { profile: ISLES, colour: outlook.land(0.4), summit: outlook.land(0.75) };
      yield* paintRange(outlook, { ...isle, height: 15, breadth: 24, distance: 0.55 });
      yield* paintRange(outlook, { ...isle, height: 8, breadth: 16, distance: 0.3 });
    },
    near: (outlook) => paintPlain(outlook, (footing) => shoreAt(outlook, footing)),
  },
  jungle: {
    *far(outlook) {
      const hills = { profile: HILLS, colour: outlook.land(0.45) };
      yield* paintRange(outlook, { ...hills, height: 24, breadth: 15, distance: 0.65 });
      yield* paintRange(outlook, { ...hills, height: 12, breadth: 13, distance: 0.35 });
    },
    *near(outlook) {
      const undergrowth = scale(outlook.land(0.3), 0.75);
      yield* paintPlain(outlook, (footing) => rolling(outlook, footing, undergrowth));
      yield* paintTreeLine(outlook);
      yield* strew(outlook, 20, paintTree);
    },
  },
  barren: {
    *far(outlook) {
      const peaks = { profile: PEAKS, colour: outlook.land(0.55) };
      const hills = { ...peaks, profile: HILLS };
      yield* paintRange(outlook, { ...peaks, height: 14, breadth: 48, distance: 0.4 });
      yield* paintRange(outlook, { ...hills, height: 7, breadth: 20, distance: 0.15 });
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => rolling(outlook, footing, outlook.land(0.5)));
      yield* strew(outlook, 9, paintCrater);
      yield* strewBoulders(outlook, 14, outlook.land(0.6));
      yield* strewSpires(outlook, 4, 9, outlook.dice.pick(CRYSTALS));
    },
  },
  forge: {
    *far(outlook) {
      const peaks = { profile: PEAKS, colour: outlook.land(0.35) };
      yield* paintRange(outlook, { ...peaks, height: 13, breadth: 34, distance: 0.5 });
      yield* paintVolcano(outlook);
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => slagAt(outlook, footing));
      yield* strewSpires(outlook, 9, 11, outlook.land(0.2));
    },
  },
};

function strewBoulders(outlook: Outlook, count: number, colour: Colour): Steps {
  return strew(outlook, count, (_, foot, size, distance) =>
    paintMound(outlook, foot, { across: 2.4 * size, down: 1.6 * size, colour, distance }),
  );
}

function strewSpires(outlook: Outlook, count: number, height: number, colour: Colour): Steps {
  return strew(outlook, count, (_, foot, size, distance) =>
    paintSpire(outlook, foot, { height: height * size, colour, distance }),
  );
}
