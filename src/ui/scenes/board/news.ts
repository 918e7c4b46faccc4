import type { ContractEvent } from "../../../game/contracts/events.ts";
import type { Journey } from "../../journey.ts";

export function tellContractNews(_journey: Journey, _events: readonly ContractEvent[]): void {}
