/** The function behind each effect and power that a pack may name. */
import { restoreStrength } from "../hero/strength.ts";
import { teleportHero } from "../transport.ts";
import type { Wiring } from "../wiring.ts";
import * as aimed from "./aimed.ts";
import * as body from "./body.ts";
import * as crowd from "./crowd.ts";
import { dig } from "./digging.ts";
import * as divining from "./divining.ts";
import * as gear from "./gear.ts";
import { effectOf, feel } from "./magic.ts";
import { aggravation, searching, teleportation } from "./powers.ts";
import * as reserves from "./reserves.ts";

export const EFFECT_RULES: Wiring["effects"] = {
  nothing: () => "unnoticed",
  laughter: effectOf((turn) => feel(turn, "laughter")),
  teleport: effectOf(teleportHero),
  dig: effectOf(dig),

  mend: reserves.mend,
  restoreMagic: reserves.restoreMagic,
  convertHealth: reserves.convertHealth,

  become: effectOf(body.become),
  cure: effectOf(body.cure),
  haste: effectOf(body.haste),
  heal: effectOf(body.heal),
  healGreatly: effectOf(body.healGreatly),
  poison: effectOf(body.poison),
  gainStrength: effectOf(body.gainStrength),
  restoreStrength: effectOf(restoreStrength),
  raiseLevel: effectOf(body.raiseLevel),
  nourish: effectOf(body.nourish),
  gainXp: effectOf(body.learnFrom),

  identify: effectOf(gear.identify),
  enchantArmour: effectOf(gear.enchantArmour),
  enchantWeapon: effectOf(gear.enchantWeapon),
  protectArmour: effectOf(gear.protectArmour),
  removeCurse: effectOf(gear.removeCurse),

  detectMagic: effectOf(divining.detectMagic),
  detect: effectOf(divining.detect),
  magicMapping: effectOf(divining.magicMapping),
  light: effectOf(divining.light),

  holdCreatures: effectOf(crowd.holdCreatures),
  createCreature: effectOf(crowd.createCreature),
  aggravate: effectOf(crowd.aggravate),
  drainLife: crowd.drainLife,

  bolt: effectOf(aimed.bolt),
  magicMissile: effectOf(aimed.magicMissile),
  sureMissile: effectOf(aimed.sureMissile),
  polymorph: effectOf(aimed.polymorph),
  makeInvisible: effectOf(aimed.makeInvisible),
  hasteCreature: effectOf(aimed.hasteCreature),
  slowCreature: effectOf(aimed.slowCreature),
  teleportAway: effectOf(aimed.teleportAway),
  teleportTo: effectOf(aimed.teleportTo),
  cancel: effectOf(aimed.cancel),
};

export const POWER_RULES: Wiring["powers"] = {
  searching,
  teleportation,
  aggravation,
  protection: {},
  strength: {},
  accuracy: {},
  damage: {},
  evasion: {},
  speed: {},
  regeneration: {},
  sustainStrength: {},
  maintainArmour: {},
  seeInvisible: {},
  stealth: {},
};
