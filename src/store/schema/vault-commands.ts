import * as v from "valibot";
import { MOST_REPEATS, type VaultCommand } from "../../game/vault/commands.ts";
import { HANDS } from "../../game/vault/state.ts";
import { TEXT, WAY, wholeBetween } from "./parts.ts";
import { variantOf } from "./variants.ts";
import { FLAG, LETTER } from "./vault-parts.ts";

const REPEATED = { times: v.optional(wholeBetween(0, MOST_REPEATS)) };
const OF_ITEM = { letter: LETTER };
const AIMED = { ...OF_ITEM, aim: WAY };

export const VAULT_COMMAND = variantOf<VaultCommand>({
  step: { step: WAY, leaves: v.optional(FLAG), dares: v.optional(FLAG), ...REPEATED },
  rest: REPEATED,
  search: REPEATED,
  descend: {},
  ascend: {},
  pickUp: {},
  giveUp: {},
  quaff: OF_ITEM,
  read: OF_ITEM,
  eat: OF_ITEM,
  drop: OF_ITEM,
  wield: OF_ITEM,
  wear: OF_ITEM,
  remove: OF_ITEM,
  putOn: { ...OF_ITEM, hand: v.optional(v.picklist(HANDS)) },
  throw: AIMED,
  zap: AIMED,
  open: { aim: WAY },
  close: { aim: WAY },
  cast: { spell: LETTER, aim: v.optional(WAY) },
  reassign: { ...OF_ITEM, to: TEXT },
  call: { ...OF_ITEM, label: TEXT },
  choose: { letter: v.nullable(LETTER) },
});
