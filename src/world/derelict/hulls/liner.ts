import { oval, SIDES, type Yard } from "../yard.ts";

const INNER = 6;
const PROMENADE = 9;

/** A long oval. Two promenades run past the cabins, round a saloon and a winter garden. */
export function layLiner(yard: Yard): void {
  const { dice, size } = yard;
  const saloonAft = 13 + dice.int(11, 13) + size * 4;
  const saloonFore = saloonAft + 22 + size * 2;
  const gardenAft = saloonFore + (size === 0 ? 0 : dice.int(11, 13));
  const gardenFore = gardenAft + 16 + size * 2;
  const neck = gardenFore + 10;

  const rooms = [
    yard.engines(13, INNER),
    ...yard.section([13, saloonAft], INNER),
    yard.axial("saloon", [saloonAft, saloonFore], INNER),
    ...(size === 0 ? [] : yard.section([saloonFore, gardenAft], INNER)),
    yard.axial(dice.pick(["garden", "cistern"]), [gardenAft, gardenFore], INNER, "round"),
    yard.spine([gardenFore, neck]),
    yard.bridge(neck),
    ...yard.pair("corridor", [15, gardenFore - 4], [INNER, PROMENADE]),
    ...SIDES.flatMap((side) => yard.row([20, gardenFore - 10], [PROMENADE, PROMENADE + 5], side)),
  ];

  const middle = (neck + 16) / 2;
  const reach = middle + 1;
  yard.plateBothSides("fin", [
    [30, 12],
    [8, 18],
    [-5, 19],
    [4, 13],
    [4, 5],
  ]);
  yard.plateBothSides("stripe", [
    [14, 15],
    [-1, 19.5],
    [-5, 19.5],
    [8, 15],
  ]);
  yard.skin(rooms, oval(middle, reach, 16.5));
  yard.plate("stripe", [...oval(middle, reach - 3, 15), ...oval(middle, reach - 5, 14)]);
}
