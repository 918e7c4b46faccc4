import type { Pixels } from "../../core/pixels.ts";
import { Recent } from "../../core/recent.ts";
import { type Baking, baked } from "./sprite.ts";

/** Keeps the last few pictures, finished or not, so that no step of one is done twice. */
export class Bakery {
  private readonly shelf: Recent<{ baking: Baking; pixels?: Pixels }>;

  constructor(capacity: number) {
    this.shelf = new Recent(capacity);
  }

  get(key: string, begin: () => Baking): Pixels {
    const batch = this.shelf.get(key, () => ({ baking: begin() }));
    batch.pixels ??= baked(batch.baking);
    return batch.pixels;
  }

  /** The same work, as work ahead. */
  *prepare(key: string, begin: () => Baking): Iterable<unknown> {
    const batch = this.shelf.get(key, () => ({ baking: begin() }));
    while (!batch.pixels) {
      const step = batch.baking.next();
      if (step.done) batch.pixels = step.value;
      yield;
    }
  }
}
