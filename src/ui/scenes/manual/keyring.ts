import type { Binding, KeyScreen } from "../../keys.ts";

/** Every screen's keys as they are bound now, and as the manual's pages know them. */
export interface Keyring {
  screens: readonly KeyScreen[];
  defaults: ReadonlyMap<Binding, readonly string[]>;
}

/** Make it before any key is rebound. */
export function keyringOf(screens: readonly KeyScreen[]): Keyring {
  const bindings = screens.flatMap(({ keys }) => Object.values(keys));
  return { screens, defaults: new Map(bindings.map((binding) => [binding, [...binding.keys]])) };
}
