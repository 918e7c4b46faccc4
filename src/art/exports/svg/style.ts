/** The colours that every sheet shares. */
export const HOUSE = {
  paper: 0x0b0f17,
  space: 0x03050a,
  rule: 0x2a3448,
  dim: 0x8090ac,
  text: 0xc3cad9,
  bright: 0xf2ecd9,
} as const;
