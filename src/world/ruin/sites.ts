import type { Environment } from "../../content/dungeons.ts";
import { ENVIRONMENTS_UNDER } from "../../content/ruins.ts";
import { Dice } from "../../core/dice.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { isNameIn } from "../../core/tables.ts";
import { dungeonOf, environmentOf } from "../dungeon/dungeon.ts";
import { countsOf } from "../dungeon/layout.ts";
import { secretRooms } from "../dungeon/secrets.ts";
import type { NamedDungeon } from "../dungeon/types.ts";
import { rollDanger } from "../space/danger.ts";
import type { Place, StarSystem } from "../space/types.ts";

/** A ruin as charts and contracts know it. */
export interface RuinSite {
  system: number;
  place: string;
  name: string;
  environment: Environment;
  danger: number;
  /** Its number for `orrery dungeon -n`. */
  dungeon: number;
  hasSecretRoom: boolean;
}

/** The search for a world's dungeon starts at any id up to this. */
const LAST_START = 900_000;
/** Far more than among dungeons at large: people build to hide things. */
const SECRET_CHANCE = 0.7;
/** A dungeon with fewer open tiles than this isn't worth the landing. */
const LEAST_FLOORS = 36;
const DANGER_LUCK = { min: 0.6, max: 2.4 };

const sites = new Gradual<RuinSite>(1024);

/** Every world that has ground and no people has one. */
export function ruinAt(system: StarSystem, place: Place): RuinSite | undefined {
  return finished(prepareRuinAt(system, place));
}

/** Outward from the star. */
export function ruinsIn(system: StarSystem): RuinSite[] {
  return finished(prepareRuinsIn(system));
}

/** The same, as work ahead. */
export function* prepareRuinsIn(system: StarSystem): Steps<RuinSite[]> {
  const found: RuinSite[] = [];
  for (const place of system.places) {
    const site = yield* prepareRuinAt(system, place);
    if (site) found.push(site);
  }
  return found;
}

function* prepareRuinAt(system: StarSystem, place: Place): Steps<RuinSite | undefined> {
  const terrain = place.world?.terrain;
  if (!terrain || place.people || !isNameIn(ENVIRONMENTS_UNDER, terrain)) return undefined;
  const path = `system/${system.n}/ruin/${place.id}`;
  return yield* sites.prepare(`${system.seed}/${path}`, function* () {
    const dice = Dice.at(system.seed, path);
    const environment = dice.weighted(ENVIRONMENTS_UNDER[terrain]);
    const danger = rollDanger(dice, system, DANGER_LUCK);
    const found = yield* findDungeon(system.seed, environment, dice);
    return { system: system.n, place: place.id, environment, danger, ...found };
  });
}

/** Looks through the dungeons as they come, so that `orrery dungeon` prints the very same one. */
function* findDungeon(seed: Seed, environment: Environment, dice: Dice) {
  const hasSecretRoom = dice.chance(SECRET_CHANCE);
  for (let id = dice.int(1, LAST_START); ; id++) {
    if (environmentOf(seed, id) !== environment) continue;
    yield;
    const dungeon = dungeonOf(seed, id);
    if (!isWorthy(dungeon)) continue;
    const isSecretive = secretRooms(dungeon).length > 0;
    if (isSecretive === hasSecretRoom) return { dungeon: id, name: dungeon.name, hasSecretRoom };
  }
}

/** A name of one word, such as Barrow, is too common to send anyone to. */
function isWorthy({ name, layout }: NamedDungeon): boolean {
  return name.includes(" ") && countsOf(layout).floors >= LEAST_FLOORS;
}
