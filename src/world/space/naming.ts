import { PLACE_NAMES, type PlaceType } from "../../content/names/places.ts";
import { TONGUES } from "../../content/names/tongues.ts";
import type { People } from "../../content/peoples.ts";
import type { Dice } from "../../core/dice.ts";
import { Grammar } from "../names/grammar.ts";
import { readsWell, rollName } from "../names/name.ts";

type Named = PlaceType | "star" | "city";

/** What a map has room for. */
const LONGEST: Record<Named, number> = {
  star: 16,
  planet: 14,
  moon: 12,
  belt: 18,
  station: 18,
  city: 20,
};

const grammars = new Map<string, Grammar>();

/** Gives out names in each people's voice, and never the same one twice. */
export class Namer {
  private readonly taken: Set<string>;

  constructor(
    private readonly dice: Dice,
    taken: readonly string[] = [],
  ) {
    this.taken = new Set(taken);
  }

  name(people: People, what: Named): string {
    for (;;) {
      const name = this.roll(people, what);
      if (name === undefined || name.length > LONGEST[what] || this.taken.has(name)) continue;
      this.taken.add(name);
      return name;
    }
  }

  private roll(people: People, what: Named): string | undefined {
    if (what === "star") return rollName(this.dice, people, "star");
    if (what === "city") return rollName(this.dice, people, "place");
    const name = grammarFor(people, what).roll(this.dice, "place");
    return readsWell(name) ? name : undefined;
  }
}

/** The people's tongue, with its shapes for places swapped for those of one type of place. */
function grammarFor(people: People, type: PlaceType): Grammar {
  const key = `${people}/${type}`;
  const { shapes, parts } = PLACE_NAMES[people];
  const grammar = grammars.get(key) ?? Grammar.ofPlaces(TONGUES[people], shapes[type], parts);
  grammars.set(key, grammar);
  return grammar;
}
