import type { Faults, Place } from "../grammar/faults.ts";
import type { Depths } from "../types.ts";

interface Found {
  values: { depths: Depths | null };
  places: { depths?: Place };
}

export function checkDepths({ values: { depths }, places }: Found, faults: Faults): void {
  if (!depths || !places.depths || depths.from <= depths.to) return;
  const advice = `Write depths ${depths.to} ${depths.from}.`;
  faults.add(places.depths, "The shallower depth comes first.", advice);
}
