/** What must be true of a game in a vault between any two commands. */
import { UNCHARTED } from "../../../src/content/vault/terrain.ts";
import { isOpen } from "../../../src/game/vault/ground.ts";
import { slotsUsed } from "../../../src/game/vault/inventory/carrying.ts";

const cellOf = ({ x, y }) => y * 1000 + x;
const areDistinct = (values) => new Set(values).size === values.length;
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
    [hero, ...floor.creatures, ...floor.things].every((cell) => isOpen(floor, cell)),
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
  "the chart is true": ({ floor: { chart, rows } }) =>
    chart.every((row, y) => {
      for (let x = 0; x < row.length; x++)
        if (row[x] !== UNCHARTED && row[x] !== rows[y][x]) return false;
      return true;
    }),
};

/** The rules that don't hold. */
export function faultsIn(state, pack) {
  return Object.keys(RULES).filter((rule) => !RULES[rule](state, pack));
}
