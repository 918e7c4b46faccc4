/** Rogue 5.4.4's tables, in its own terms: a lower armour class is better. */

/** A table with a row of headings, as an object for each other row. */
function rows(table) {
  const [headings, ...rest] = table
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  return rest.map((cells) => Object.fromEntries(headings.map((key, i) => [key, cells[i]])));
}

export const MONSTERS = rows(`
  glyph | name          | level | ac | xp   | attacks        | carry | wanders | flags
  K     | kestrel       | 1     | 7  | 1    | 1d4            | 0     | y       | mean, fly
  E     | emu           | 1     | 7  | 2    | 1d2            | 0     | y       | mean
  B     | bat           | 1     | 3  | 1    | 1d2            | 0     | y       | fly
  S     | snake         | 1     | 5  | 2    | 1d3            | 0     | y       | mean
  H     | hobgoblin     | 1     | 5  | 3    | 1d8            | 0     | y       | mean
  I     | ice monster   | 1     | 9  | 5    | 0              | 0     | n       |
  R     | rattlesnake   | 2     | 3  | 9    | 1d6            | 0     | y       | mean
  O     | orc           | 1     | 6  | 5    | 1d8            | 15    | y       | greedy
  Z     | zombie        | 2     | 8  | 6    | 1d8            | 0     | y       | mean
  L     | leprechaun    | 3     | 8  | 10   | 1d1            | 0     | n       |
  C     | centaur       | 4     | 4  | 17   | 1d2, 1d5, 1d5  | 15    | y       |
  Q     | quagga        | 3     | 3  | 15   | 1d5, 1d5       | 0     | y       | mean
  A     | aquator       | 5     | 2  | 20   | 0, 0           | 0     | y       | mean
  N     | nymph         | 3     | 9  | 37   | 0              | 100   | n       |
  Y     | yeti          | 4     | 6  | 50   | 1d6, 1d6       | 30    | y       |
  F     | venus flytrap | 8     | 3  | 80   | 0              | 0     | n       | mean
  T     | troll         | 6     | 4  | 120  | 1d8, 1d8, 2d6  | 50    | y       | mean, regen
  W     | wraith        | 5     | 4  | 55   | 1d6            | 0     | y       |
  P     | phantom       | 8     | 3  | 120  | 4d4            | 0     | y       | invisible
  X     | xeroc         | 7     | 7  | 100  | 4d4            | 30    | n       |
  U     | black unicorn | 7     | -2 | 190  | 1d9, 1d9, 2d9  | 0     | y       | mean
  M     | medusa        | 8     | 2  | 200  | 3d4, 3d4, 2d5  | 40    | y       | mean
  V     | vampire       | 8     | 1  | 350  | 1d10           | 20    | y       | mean, regen
  G     | griffin       | 13    | 2  | 2000 | 4d3, 3d5       | 20    | y       | mean, fly, regen
  J     | jabberwock    | 15    | 6  | 3000 | 2d12, 2d4      | 70    | y       |
  D     | dragon        | 10    | -1 | 5000 | 1d8, 1d8, 3d10 | 100   | n       | mean
`);

export const POTIONS = rows(`
  name              | odds | worth
  confusion         | 7    | 5
  hallucination     | 8    | 5
  poison            | 8    | 5
  gain strength     | 13   | 150
  see invisible     | 3    | 100
  healing           | 13   | 130
  monster detection | 6    | 130
  magic detection   | 6    | 105
  raise level       | 2    | 250
  extra healing     | 5    | 200
  haste self        | 5    | 190
  restore strength  | 13   | 130
  blindness         | 5    | 5
  levitation        | 6    | 75
`);

export const SCROLLS = rows(`
  name                   | odds | worth
  monster confusion      | 7    | 140
  magic mapping          | 4    | 150
  hold monster           | 2    | 180
  sleep                  | 3    | 5
  enchant armour         | 7    | 160
  identify potion        | 10   | 80
  identify scroll        | 10   | 80
  identify weapon        | 6    | 80
  identify armour        | 7    | 100
  identify ring or stick | 10   | 115
  scare monster          | 3    | 200
  food detection         | 2    | 60
  teleportation          | 5    | 165
  enchant weapon         | 8    | 150
  create monster         | 4    | 75
  remove curse           | 7    | 105
  aggravate monsters     | 3    | 20
  protect armour         | 2    | 250
`);

export const RINGS = rows(`
  name              | odds | worth | food    | hasValue
  protection        | 9    | 400   | 1       | y
  add strength      | 9    | 400   | 1       | y
  sustain strength  | 5    | 280   | 1       | n
  searching         | 10   | 420   | 1 in 3  | n
  see invisible     | 10   | 310   | 1 in 5  | n
  adornment         | 1    | 10    | 0       | n
  aggravate monster | 10   | 10    | 0       | n
  dexterity         | 8    | 440   | 1 in 3  | y
  increase damage   | 8    | 400   | 1 in 3  | y
  regeneration      | 4    | 460   | 2       | n
  slow digestion    | 9    | 240   | -1 in 2 | n
  teleportation     | 5    | 30    | 0       | n
  stealth           | 7    | 470   | 1       | n
  maintain armour   | 5    | 380   | 1       | n
`);

export const STICKS = rows(`
  name          | odds | worth
  light         | 12   | 250
  invisibility  | 6    | 5
  lightning     | 3    | 330
  fire          | 3    | 330
  cold          | 3    | 330
  polymorph     | 15   | 310
  magic missile | 10   | 170
  haste monster | 10   | 5
  slow monster  | 11   | 350
  drain life    | 9    | 300
  nothing       | 1    | 5
  teleport away | 6    | 340
  teleport to   | 6    | 50
  cancellation  | 5    | 280
`);

export const WEAPONS = rows(`
  name             | odds | worth | wielded | thrown | fired | found
  mace             | 11   | 8     | 2d4     | 1d3    |       | 1
  long sword       | 11   | 15    | 3d4     | 1d2    |       | 1
  short bow        | 12   | 15    | 1d1     | 1d1    |       | 1
  arrow            | 12   | 1     | 1d1     | 1d1    | 2d3   | 8..15
  dagger           | 8    | 3     | 1d6     | 1d4    |       | 2..5
  two-handed sword | 10   | 75    | 4d4     | 1d2    |       | 1
  dart             | 12   | 2     | 1d1     | 1d3    |       | 8..15
  shuriken         | 12   | 5     | 1d2     | 2d4    |       | 8..15
  spear            | 12   | 5     | 2d3     | 1d6    |       | 1
`);

export const ARMOURS = rows(`
  name            | odds | ac | worth
  leather         | 20   | 8  | 20
  ring mail       | 15   | 7  | 25
  studded leather | 15   | 7  | 20
  scale           | 13   | 6  | 30
  chain           | 12   | 5  | 75
  splint          | 10   | 4  | 80
  banded          | 10   | 4  | 90
  plate           | 5    | 3  | 150
`);

export const STRENGTHS = rows(`
  strength | hit | damage
  3        | -4  | -4
  4        | -3  | -3
  5        | -2  | -2
  6        | -1  | -1
  7-15     | 0   | 0
  16       | 0   | 1
  17       | 1   | 1
  18       | 1   | 2
  19-20    | 1   | 3
  21       | 2   | 4
  22-30    | 2   | 5
  31       | 3   | 6
`);
