import { birthSignOf } from "../../../src/world/sky/birth.ts";

/** A seed, and a captain who is born to a boon in that universe. */
export function bornTo(boon) {
  for (let attempt = 0; ; attempt++) {
    const seed = String(1312 + Math.floor(attempt / 40));
    const captain = { name: `Tester ${attempt}`, people: "drift", ship: "Tin Heron" };
    if (birthSignOf(seed, captain).boons[boon] > 0) return [seed, captain];
  }
}
