import { expect, test } from "bun:test";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";

test("two voyages share no part of their state", () => {
  const captain = { name: "Wren", people: "drift", ship: "Heron" };
  const first = partsOf(newVoyage("1312", captain));
  const second = partsOf(newVoyage("1312", captain));
  const shared = [...second].filter(([part]) => first.has(part) && !Object.isFrozen(part));
  expect(shared.map(([, path]) => path)).toEqual([]);
});

/** Every object and list inside a value, with the path to it. */
function partsOf(value, path = "voyage", parts = new Map()) {
  if (typeof value !== "object" || value === null) return parts;
  parts.set(value, path);
  for (const [key, inner] of Object.entries(value)) partsOf(inner, `${path}.${key}`, parts);
  return parts;
}
