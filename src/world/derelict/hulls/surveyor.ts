import { bothSides, rectangle, SIDES, type Yard } from "../yard.ts";

const PANEL_PITCH = 8;

/** A hammerhead of laboratories, held out on a long neck between solar panels. */
export function laySurveyor(yard: Yard): void {
  const { dice, size } = yard;
  const shoulder = 12 + dice.int(19, 22) + size * 8;
  const panels = 2 + Math.min(size, 1);
  const headAft = shoulder + panels * PANEL_PITCH + 4;
  const passage = headAft + 14;
  const face = passage + 4;
  const span = 14 + size * 2;
  const middle = 9 + size;

  const engines = yard.engines(12, 5);
  const body = yard.section([12, shoulder], dice.int(8, 9), 7);
  const neck = yard.spine([shoulder, headAft]);
  const head = [
    yard.axial(dice.pick(["chart-room", "laboratory"]), [headAft, passage], 5),
    yard.axial("corridor", [passage, face], span - 2),
    ...yard.pair("spare", [headAft + 2, passage], [5, span - 2]),
    ...yard.pair("spare", [face, face + 10], [4, middle]),
    ...yard.pair("spare", [face, face + 8], [middle, span]),
    yard.bridge(face, 13),
  ];

  for (let index = 0; index < panels; index++) {
    const west = shoulder + 3.5 + index * PANEL_PITCH;
    yard.plate("fin", rectangle([west + 2, west + 4], [-6, 6]));
    yard.plateBothSides("glass", rectangle([west, west + 6], [5, span + 1 - index]));
  }
  yard.skin([neck]);
  yard.skin([engines, ...body]);
  yard.skin(
    head,
    bothSides([
      [passage - 4, span + 2.5],
      [face + 17, 1],
    ]),
  );
  for (const side of SIDES) {
    yard.plate(
      "stripe",
      rectangle([headAft, face + 14], [side * (span - 0.5), side * (span + 0.5)]),
    );
  }
  yard.plate("stripe", rectangle([7.5, 10.5], [-10, 10]));
}
