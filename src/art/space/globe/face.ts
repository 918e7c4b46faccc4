/** Everything on a world that turns with it: its crust, ice caps, clouds and cities. */
import type { People } from "../../../content/peoples.ts";
import type { Terrain } from "../../../content/terrains.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import { clamp, smoothstep } from "../../../core/numbers.ts";
import type { Place, StarSystem, World } from "../../../world/space/types.ts";
import { lookDice } from "../dice.ts";
import { airOf, paletteOf, thicknessOf } from "../palettes.ts";
import { barrenCrust } from "./craters.ts";
import type { Crust, CrustMaker } from "./crust.ts";
import { billows, type Field, seam } from "./fields.ts";
import { gasGiantCrust, iceGiantCrust } from "./giants.ts";
import { desertCrust, forgeCrust, iceCrust, jungleCrust, oceanCrust } from "./lands.ts";

export interface Face extends Crust {
  cloudColour: Colour;
  /** Each from 0 to 1. */
  cloudAt: Field;
  citiesAt: Field;
  lampColour: Colour;
}

interface Kind {
  crust: CrustMaker;
  /** How much of the sky has cloud in it, under air as thick as the Earth's. */
  cloudiness: number;
  cloud: Colour;
  canFreeze?: boolean;
}

const KINDS: Record<Terrain, Kind> = {
  ocean: { crust: oceanCrust, cloudiness: 0.27, cloud: 0xf4f8ff, canFreeze: true },
  jungle: { crust: jungleCrust, cloudiness: 0.24, cloud: 0xf0f8f4, canFreeze: true },
  desert: { crust: desertCrust, cloudiness: 0.1, cloud: 0xf8ecd8, canFreeze: true },
  ice: { crust: iceCrust, cloudiness: 0.16, cloud: 0xffffff },
  barren: { crust: barrenCrust, cloudiness: 0.06, cloud: 0xe0e0e8, canFreeze: true },
  forge: { crust: forgeCrust, cloudiness: 0.2, cloud: 0x786860 },
  "gas-giant": { crust: gasGiantCrust, cloudiness: 0, cloud: 0 },
  "ice-giant": { crust: iceGiantCrust, cloudiness: 0, cloud: 0 },
};
const LAMPS: Record<People, Colour> = {
  qaari: 0xffe0a0,
  cant: 0xffa858,
  "high-house": 0xffd8d0,
  drift: 0xe8f098,
};
const SNOW = 0xf0f6fc;
/** Caps start at the poles at the first temperature, and have spread furthest by the second. */
const CAPS = { fromC: 30, fullC: -40, widest: 0.26 };
const OVERCAST = 0.62;
/** Powers of ten of the population, from the first lights to be seen to the most. */
const CROWDS = { fewest: 2, most: 9.5 };

export function faceOf(system: StarSystem, place: Place, world: World): Face {
  const kind = KINDS[world.terrain];
  const dice = lookDice(system, place, "face");
  const bare = kind.crust(dice, paletteOf(system, place, world));
  const air = airOf(world);
  const overcast = air?.isOpaque ? air : undefined;
  const cloudiness = overcast ? OVERCAST : kind.cloudiness * thicknessOf(world);
  return {
    ...(kind.canFreeze && air ? capped(bare, dice, place.survey.temperatureC ?? 0) : bare),
    cloudColour: overcast ? mix(overcast.skyColour, 0xffffff, 0.25) : kind.cloud,
    cloudAt: cloudsOf(dice, cloudiness, overcast ? 0.7 : 0.5),
    citiesAt: citiesOf(dice, place.population),
    lampColour: LAMPS[place.people ?? system.people],
  };
}

function capped(crust: Crust, dice: Dice, celsius: number): Crust {
  const chill = clamp((CAPS.fromC - celsius) / (CAPS.fromC - CAPS.fullC), 0, 1);
  if (chill === 0) return crust;
  const edge = 1 - CAPS.widest * chill;
  const fringe = billows(dice, 4, 2);
  return {
    ...crust,
    patchAt(at) {
      const patch = crust.patchAt(at);
      const ice = smoothstep(edge - 0.02, edge + 0.02, Math.abs(at.y) + fringe(at) * 0.12);
      return ice > 0 ? { colour: mix(patch.colour, SNOW, ice) } : patch;
    },
  };
}

function cloudsOf(dice: Dice, cloudiness: number, softness: number): Field {
  if (cloudiness === 0) return () => 0;
  const banks = billows(dice, dice.between(2.2, 3), 4, dice.between(1.5, 2.2));
  const swirl = billows(dice, 2.2, 1);
  const least = 0.5 - cloudiness * 1.15 - softness * 0.3;
  return (at) => {
    const twist = swirl(at) * 0.3;
    const density = banks({ x: at.x + twist, y: at.y + twist * 0.5, z: at.z - twist });
    return 0.92 * smoothstep(least, least + softness, density) ** 1.3;
  };
}

/** Bright knots with roads between, over as much of the world as its people need. */
function citiesOf(dice: Dice, population: number): Field {
  if (population === 0) return () => 0;
  const crowding = smoothstep(CROWDS.fewest, CROWDS.most, Math.log10(population));
  const regions = billows(dice, 2.6, 1);
  const towns = billows(dice, 15, 1);
  const roads = billows(dice, 5, 1);
  const frontier = 0.25 - crowding * 0.55;
  return (at) => {
    const settled = smoothstep(frontier, frontier + 0.25, regions(at));
    if (settled === 0) return 0;
    const road = seam(roads(at), 0.1);
    return settled * (smoothstep(0.42, 0.66, towns(at) + road * 0.25) + road * 0.1 * crowding);
  };
}
