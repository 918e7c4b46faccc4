import { ACCIDENTS } from "./logs/accidents.ts";
import { HAUNTINGS } from "./logs/hauntings.ts";
import { PLAGUES } from "./logs/plagues.ts";
import { QUARRELS } from "./logs/quarrels.ts";

export const FATES = { ...ACCIDENTS, ...PLAGUES, ...QUARRELS, ...HAUNTINGS };
