import type { Forecast, Shot } from "../../../game/vault/combat/forecast.ts";
import type { VaultCommand } from "../../../game/vault/commands.ts";
import type { VaultTrip } from "../../../game/vault/trips/walking.ts";

/** What a vault's scene lets its `Footwork` and `Handling` do. */
export interface Player {
  /** It is then the thing to do again. */
  play(command: VaultCommand): void;
  forecast(shot: Shot, creatureId: number): Forecast | null;
  /** Says something that takes no turn. */
  remark(text: string): void;
  travel(trip: VaultTrip): void;
  /** As `travel`, and it is then the thing to do again. */
  setOff(plan: () => VaultTrip): void;
}
