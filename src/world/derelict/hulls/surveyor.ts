import { bothSides, rectangle, type Yard } from "../yard.ts";

const PANEL_PITCH = 8;

/** A hammerhead of laboratories, held out on a long neck between solar panels. */
export function laySurveyor(yard: Yard): void {
  const { dice, size } = yard;
  const shoulder = 12 + dice.int(19, 21) + size * 9;
  const panels = 2 + Math.min(size, 1);
  const domeAft = shoulder + panels * PANEL_PITCH + 2;
  const passage = domeAft + 12 + size * 2;
  const face = passage + 3;
  const span = 14 + size * 2;
  const middle = 9 + size;

  const engines = yard.engines(12, 4 + Math.min(size, 1));
  const body = yard.section([12, shoulder], dice.int(7, 8), 6 + Math.min(size, 1));
  const neck = yard.spine([shoulder, domeAft]);
  const dome = yard.axial(dice.pick(["chart-room", "laboratory"]), [domeAft, passage], 4, "round");
  const head = [
    yard.axial("corridor", [passage, face], span - 1),
    ...yard.pair("spare", [face, face + 10], [4, middle]),
    ...yard.pair("spare", [face, face + 9], [middle, span]),
    yard.bridge(face, 13),
  ];

  for (let index = 0; index < panels; index++) {
    const west = shoulder + 2.5 + index * PANEL_PITCH;
    yard.plate("fin", rectangle([west + 2, west + 4], [-6, 6]));
    yard.plateBothSides("glass", rectangle([west, west + 6], [6, span + 2 - index * 2]));
  }
  yard.plateBothSides("fin", [
    [passage, span - 5],
    [passage - 11, span + 3],
    [face + 6, span + 2],
  ]);
  yard.skin([neck]);
  yard.skin([engines, ...body]);
  yard.skin([dome]);
  yard.skin(head, bothSides([[face + 17, 1]]));
  yard.plateBothSides("stripe", rectangle([passage - 11, face + 14], [span + 0.5, span + 1.5]));
  yard.plate("stripe", rectangle([7.5, 10.5], [-10, 10]));
}
