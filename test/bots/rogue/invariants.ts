/** What must be true of a game in a vault between any two commands. */
import {
  isClearCode,
  isFootingCode,
  TERRAIN,
  UNCHARTED,
} from "../../../src/content/vault/terrain.ts";
import { codeAt, isOpen } from "../../../src/game/vault/ground.ts";
import { loadOf, slotsUsed } from "../../../src/game/vault/inventory/carrying.ts";
import { unpacked } from "../../../src/game/vault/packing.ts";
import { areDistinct } from "../../tallies.ts";

const DOORS = [TERRAIN.closedDoor, TERRAIN.openDoor];

const cellOf = ({ x, y }) => y * 1000 + x;
const isCount = (value, least = 0) => Number.isInteger(value) && value >= least;

const RULES = {
  "health is within its bounds": ({ hero }) =>
    isCount(hero.health) && hero.health <= hero.fullHealth,
  "only the dead have no health": ({ hero, ending }) =>
    (hero.health === 0) === (ending?.type === "died"),
  "strength is within its bounds": ({ hero }, { figures }) =>
    isCount(hero.strength, figures.leastStrength) &&
    hero.strength <= hero.fullStrength &&
    hero.fullStrength <= figures.mostStrength,
  "gold and experience are counts": ({ hero }) => isCount(hero.gold) && isCount(hero.xp),
  "the level goes with the experience": ({ hero }, { xpLevels }) =>
    hero.level === 1 + xpLevels.filter((xp) => xp <= hero.xp).length,
  "the stomach isn't overfull": ({ hero }, { figures }) => hero.food <= figures.mostFood,
  "conditions have some left": ({ hero }) =>
    Object.values(hero.conditions).every((left) => isCount(left, 1)),
  "the pack isn't overfull": (state, pack) => slotsUsed({ state, pack }) <= pack.figures.slots,
  "letters are distinct": ({ hero }) => areDistinct(hero.inventory.map(({ letter }) => letter)),
  "a slot holds one thing": ({ hero }) =>
    areDistinct(hero.inventory.flatMap(({ slot }) => slot ?? [])),
  "items have counts and charges": ({ hero, floor }) =>
    [...hero.inventory, ...floor.things.map(({ item }) => item)].every(
      ({ count, charges, plus }) => isCount(count, 1) && isCount(charges) && Number.isInteger(plus),
    ),
  "everything is on open ground": ({ hero, floor }) =>
    isFootingCode(codeAt(floor.rows, hero)) &&
    [...floor.creatures, ...floor.things].every((cell) => isOpen(floor, cell)),
  "no two stand on a cell": ({ hero, floor }) =>
    areDistinct([hero, ...floor.creatures].map(cellOf)),
  "no two things lie on a cell": ({ floor }) => areDistinct(floor.things.map(cellOf)),
  "creatures are alive": ({ floor }) =>
    floor.creatures.every(({ health, fullHealth }) => isCount(health, 1) && health <= fullHealth),
  "creatures' ids are distinct": ({ floor }) => areDistinct(floor.creatures.map(({ id }) => id)),
  "a holder is on the level": ({ hero, floor }) =>
    hero.heldBy === null || floor.creatures.some(({ id }) => id === hero.heldBy),
  "a question can be answered": ({ question, hero }) =>
    !question ||
    (question.letters.length > 0 &&
      question.letters.every((asked) => hero.inventory.some(({ letter }) => letter === asked))),
  "magic is within its bounds": ({ hero, floor }) =>
    [hero, ...floor.creatures].every(
      ({ magic, fullMagic }) => isCount(magic) && magic <= fullMagic,
    ),
  "the load can be borne": (state, pack) => {
    const load = loadOf({ state, pack });
    return !load || load.weight <= load.most;
  },
  "effort is a count": ({ hero }) => isCount(hero.effort),
  "sounds are on the map, one to a direction": ({ sounds, floor }) =>
    areDistinct(sounds.map(({ direction }) => direction)) &&
    sounds.every(({ x, y }) => floor.rows[y]?.[x] !== undefined),
  "a level is kept once, and only when left": ({ kept, floor }) =>
    areDistinct([floor, ...kept].map(({ place }) => `${place.branch}/${place.depth}`)),
  "stairs can be stood on": ({ floor }) => floor.stairs.every((stair) => isOpen(floor, stair)),
  "the chart is true": ({ floor }, pack) => isChartTrue(floor, pack),
};

/** Out of sight, a door may swing and a spellcaster may dig. */
function isChartTrue({ chart, rows }, { spells }) {
  const mayHaveChanged = (charted, actual) =>
    (DOORS.includes(charted) && DOORS.includes(actual)) ||
    (spells.length > 0 && actual === TERRAIN.floor && !isClearCode(charted));
  return chart.every((row, y) => {
    const ground = rows[y];
    for (let x = 0; x < row.length; x++) {
      if (row[x] === UNCHARTED || row[x] === ground[x]) continue;
      if (!mayHaveChanged(row[x], ground[x])) return false;
    }
    return true;
  });
}

/** Of the levels left behind. They are too costly to unpack after every command. */
export function faultsInKept(state, pack) {
  const floors = state.kept.map(unpacked);
  const ids = [state.floor, ...floors].flatMap(({ creatures }) => creatures.map(({ id }) => id));
  return [
    ...(floors.every((floor) => isChartTrue(floor, pack)) ? [] : ["kept charts are true"]),
    ...(areDistinct(ids) ? [] : ["no creature is on two levels"]),
  ];
}

/** The rules that don't hold. */
export function faultsIn(state, pack) {
  return Object.keys(RULES).filter((rule) => !RULES[rule](state, pack));
}
