/** One system's almanac, as it is filtered and with one event chosen. */
import { ALL_PEOPLES, type People } from "../../../content/peoples.ts";
import { clamp } from "../../../core/numbers.ts";
import { plural } from "../../../core/words.ts";
import { forecastOf, type Prospect } from "../../../game/sky/forecast.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { SKY_EVENT_TYPES } from "../../../world/sky/types.ts";
import { vantagesOf } from "../../../world/sky/vantages.ts";
import type { StarSystem } from "../../../world/space/types.ts";

interface Filter {
  name: string;
  keeps(prospect: Prospect): boolean;
}

export const SIEVES = ["filter", "kind", "vantage"] as const;
export type Sieve = (typeof SIEVES)[number];

const BY_WORTH: readonly Filter[] = [
  { name: "all", keeps: () => true },
  {
    name: "holy days",
    keeps: ({ observance, isForetold }) => isForetold || observance !== undefined,
  },
  { name: "omens", keeps: ({ omens }) => omens.length > 0 },
  { name: "in reach", keeps: ({ reach }) => reach !== "tooLate" && reach !== "past" },
];

const BY_TYPE: readonly Filter[] = [
  { name: "any type", keeps: () => true },
  ...SKY_EVENT_TYPES.map((type) => ({
    name: type === "perihelion" ? "perihelia" : plural(type),
    keeps: ({ event }: Prospect) => event.type === type,
  })),
];

export class Listing {
  readonly all: Prospect[];
  prospects: Prospect[];
  picked: number;
  /** Each is turned like a wheel, and its first filter is the one in force. */
  private readonly sieves: Record<Sieve, Filter[]>;
  private voicesOn = 0;

  constructor(
    private readonly voyage: Voyage,
    readonly system: StarSystem,
  ) {
    this.all = forecastOf(voyage, system);
    this.prospects = this.all;
    this.picked = this.indexFrom(voyage.day);
    const byVantage = vantagesOf(system).map(({ id, name }) => ({
      name,
      keeps: ({ vantage }: Prospect) => vantage.id === id,
    }));
    this.sieves = {
      filter: [...BY_WORTH],
      kind: [...BY_TYPE],
      vantage: [{ name: "anywhere", keeps: () => true }, ...byVantage],
    };
  }

  get chosen(): Prospect | undefined {
    return this.prospects[this.picked];
  }

  /** Whose reading is given: at first, whoever lives where the event is seen. */
  get voice(): People {
    const local = ALL_PEOPLES.indexOf(this.chosen?.vantage.people ?? this.system.people);
    return ALL_PEOPLES[(local + this.voicesOn) % ALL_PEOPLES.length] as People;
  }

  pick(index: number): void {
    this.picked = clamp(index, 0, Math.max(0, this.prospects.length - 1));
  }

  nextVoice(): void {
    this.voicesOn++;
  }

  filterName(sieve: Sieve): string {
    return this.sieves[sieve][0]?.name ?? "";
  }

  /** Moves on to a sieve's next filter, and to the first event to come that gets through. */
  turn(sieve: Sieve): void {
    const { sieves } = this;
    sieves[sieve].push(...sieves[sieve].splice(0, 1));
    this.prospects = this.all.filter((each) => SIEVES.every((by) => sieves[by][0]?.keeps(each)));
    this.picked = this.indexFrom(this.voyage.day);
  }

  private indexFrom(day: number): number {
    const index = this.prospects.findIndex(({ event }) => event.day >= day);
    return Math.max(0, index);
  }
}
