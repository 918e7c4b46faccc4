import { mix } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";
import { Gradual } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Seed } from "../../core/seed.ts";
import type { Surface } from "../../core/surface.ts";
import type { Beacon, Place, StarSystem } from "../../world/space/types.ts";
import { speckle } from "../noise.ts";
import { bakingHulk } from "../space/hulk.ts";
import type { Baking } from "../space/sprite.ts";
import { bakingStation } from "../space/station.ts";
import { bakingSun } from "../space/sun.ts";
import { bakingWorld } from "../space/worlds.ts";
import { drawCentred, pixelsOf, shrunk } from "./sprites.ts";

/** How far rings and air reach, in radii. */
const SPREAD = { ringed: 1.9, bare: 1.12, star: 1.7 };
/** Every portrait is lit from the upper left, so that most of its sitter shows. */
const SUNWARD = { x: -0.8, y: -0.6 };
const STONE = { shadow: 0x1c1a26, sunlit: 0xb0a08a, tones: 4 };
/** From far to near, in shares of the picture. */
const BOULDERS = [
  { x: 0.9, y: 0.12, radius: 0.05 },
  { x: 0.1, y: 0.88, radius: 0.06 },
  { x: 0.45, y: 0.1, radius: 0.07 },
  { x: 0.16, y: 0.24, radius: 0.12 },
  { x: 0.83, y: 0.84, radius: 0.11 },
  { x: 0.78, y: 0.36, radius: 0.16 },
  { x: 0.41, y: 0.61, radius: 0.26 },
];

/** A portrait takes longer than a frame. These are enough to leaf through a system's places. */
const portraits = new Gradual<Pixels>(32);

/** Something in space, as large as will fit. */
export class Portrait {
  /** `sitter` tells it from any other. `room` is in pixels. */
  private constructor(
    private readonly sitter: (string | number)[],
    private readonly bake: (room: Size) => Baking,
  ) {}

  static ofPlace(system: StarSystem, place: Place, day: number): Portrait {
    const sitter = [system.seed, system.n, place.id, day];
    return new Portrait(sitter, (room) => bakingPlace(room, system, place, day));
  }

  static ofStar({ seed, n, star }: StarSystem): Portrait {
    return new Portrait([seed, "star", n], ({ width, height }) =>
      bakingSun(star, Math.floor(Math.min(width, height) / 2 / SPREAD.star)),
    );
  }

  static ofHulk(seed: Seed, beacon: Beacon): Portrait {
    return new Portrait([seed, beacon.id], function* (room) {
      return shrunk(yield* bakingHulk(seed, beacon, SUNWARD), room);
    });
  }

  paint(view: Surface): void {
    const pixels = portraits.get(this.keyFor(view), () => this.bake(roomIn(view)));
    drawCentred(view, pixels, { x: view.width / 2, y: view.height });
  }

  /** Gets it ready for a view of this size. */
  prepare(view: Size): Iterable<unknown> {
    return portraits.prepare(this.keyFor(view), () => this.bake(roomIn(view)));
  }

  private keyFor({ width, height }: Size): string {
    return [...this.sitter, width, height].join("/");
  }
}

function roomIn({ width, height }: Size): Size {
  return { width, height: height * 2 };
}

function* bakingPlace(room: Size, system: StarSystem, place: Place, day: number): Baking {
  if (place.type === "station") return shrunk(yield* bakingStation(system, place, SUNWARD), room);
  if (!place.world) return bakeRubble(room, system.n);
  const across = room.width / (place.world.hasRings ? SPREAD.ringed : SPREAD.bare);
  const radius = Math.floor(Math.min(across, room.height / SPREAD.bare) / 2);
  return yield* bakingWorld(system, place, { radius, sunward: SUNWARD, day });
}

function bakeRubble(room: Size, grain: number): Pixels {
  const pixels = new Pixels(room.width, room.height);
  for (const [index, boulder] of BOULDERS.entries()) {
    const radius = boulder.radius * Math.min(room.width, room.height);
    const twist = speckle(grain, index) * 2 * Math.PI;
    for (const pixel of pixelsOf(room)) {
      const x = (pixel.x + 0.5 - boulder.x * room.width) / radius;
      const y = (pixel.y + 0.5 - boulder.y * room.height) / radius;
      const angle = Math.atan2(y, x) + twist;
      if (Math.hypot(x, y) > 1 + 0.12 * Math.sin(2 * angle) + 0.09 * Math.cos(5 * angle)) continue;
      const pit = 0.5 * speckle(grain + (pixel.x >> 1), pixel.y >> 1);
      const light = smoothstep(-0.9, 0.7, x * SUNWARD.x + y * SUNWARD.y - pit + 0.15);
      const tone = Math.round(light * (STONE.tones - 1)) / (STONE.tones - 1);
      pixels.set(pixel.x, pixel.y, mix(STONE.shadow, STONE.sunlit, tone));
    }
  }
  return pixels;
}
