/** How colours look to other eyes, worked out apart from the code under test. */

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
// biome-ignore format: a table
const EYES = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};
// biome-ignore format: a table
const TO_XYZ_OF_WHITE = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];

const times = (matrix, [a, b, c]) => matrix.map((row) => row[0] * a + row[1] * b + row[2] * c);

function linear(colour) {
  return [16, 8, 0].map((shift) => {
    const share = ((colour >> shift) & 0xff) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
}

function lab(colour, eye) {
  const seen = times(EYES[eye], linear(colour)).map((level) => Math.min(1, Math.max(0, level)));
  const [x, y, z] = times(TO_XYZ_OF_WHITE, seen).map((level) =>
    level > 0.008856 ? Math.cbrt(level) : 7.787 * level + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76: about 2 can just be seen, and 20 is plainly another colour. */
export function difference(a, b, eye) {
  const other = lab(b, eye);
  return Math.hypot(...lab(a, eye).map((value, axis) => value - other[axis]));
}

/** WCAG 2's ratio. */
export function contrast(a, b) {
  const [first, second] = [a, b].map((colour) => times(TO_XYZ_OF_WHITE, linear(colour))[1] + 0.05);
  return Math.max(first / second, second / first);
}
