/**
 * Maths that gives the same bits on every machine. `Math.sin` and its kin depend on the runtime, the
 * C library and even the CPU; these use only the four operations, which IEEE 754 fixes exactly.
 */
export { default as atan2 } from "@stdlib/math-base-special-atan2";
export { default as cos } from "@stdlib/math-base-special-cos";
export { default as pow } from "@stdlib/math-base-special-pow";
export { default as sin } from "@stdlib/math-base-special-sin";

export const RADIANS_PER_DEGREE = Math.PI / 180;
