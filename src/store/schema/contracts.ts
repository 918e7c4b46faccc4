/** The schema for your contracts and your standing. */
import * as v from "valibot";
import { ALL_BOARDS, MAX_OPEN_CONTRACTS } from "../../content/contracts/boards.ts";
import { STANDING } from "../../content/contracts/ranks.ts";
import { TEMPLATES } from "../../content/contracts/templates.ts";
import { MAX_DANGER } from "../../content/dangers.ts";
import { SALVAGE } from "../../content/goods.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { ORES } from "../../content/ores.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { namesOf } from "../../core/tables.ts";
import {
  type Closed,
  type Contract,
  type Den,
  FAILURES,
  type Ledger,
  type Load,
  MAX_CLOSED,
  type Objective,
  type Person,
  type Shift,
} from "../../game/contracts/state.ts";
import type { Lot } from "../../game/trade/cargo.ts";
import type { Spot } from "../../game/voyage/spot.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { KEEPSAKE, peopleSchema } from "./items.ts";
import {
  DAY,
  listOf,
  objectOf,
  peek,
  type Schema,
  SYSTEM,
  TALLY,
  TEXT,
  wholeBetween,
} from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { unionBy, variantOf } from "./variants.ts";

type Rule = Objective["rule"];
type Under<Of extends Rule> = Extract<Objective, { rule: Of }>;

const MAX_OBJECTIVES = 20;
const MAX_TAKEN = 1000;

const SPOT = objectOf<Spot>({ system: SYSTEM, place: TEXT });
const DEN = objectOf<Den>({
  wreckId: v.nullable(TEXT),
  name: TEXT,
  danger: wholeBetween(1, MAX_DANGER),
});

export function ledgerSchema(unknowns: Unknowns): Schema<Ledger> {
  const contract = contractSchema(unknowns);
  const unknownIn = (input: unknown) => missingFrom(TEMPLATES, peek(input, "template"));
  const closed = objectOf<Closed>({
    contract,
    outcome: v.picklist(["completed", ...FAILURES]),
    day: DAY,
  });
  return objectOf<Ledger>({
    open: listOf(unknowns.dropping("contract", unknownIn, contract), MAX_OPEN_CONTRACTS),
    closed: listOf(
      unknowns.dropping("contract", (input) => unknownIn(peek(input, "contract")), closed),
      MAX_CLOSED,
    ),
    totals: objectOf<Ledger["totals"]>({ completed: TALLY, failed: TALLY, earned: TALLY }),
    standing: unknowns.keyedBy(PEOPLES, "culture", wholeBetween(STANDING.min, STANDING.max)),
    taken: listOf(objectOf<Ledger["taken"][number]>({ id: TEXT, until: DAY }), MAX_TAKEN),
  });
}

/** Whether every place that a contract names is in this universe. */
export function areContractsOnTheMap({ seed, ledger }: Voyage): boolean {
  const isReal = ({ system, place }: Spot) =>
    system <= galaxyOf(seed).systems.length && placeIn(systemOf(seed, system), place) !== undefined;
  const spotsOf = (objective: Objective) =>
    objective.rule === "supply" ? [objective.at, objective.source] : [objective.at];
  return [...ledger.open, ...ledger.closed.map(({ contract }) => contract)]
    .flatMap(({ origin, objectives }) => [origin, ...objectives.flatMap(spotsOf)])
    .every(isReal);
}

function contractSchema(unknowns: Unknowns): Schema<Contract> {
  const people = peopleSchema(unknowns);
  const person = objectOf<Person>({ name: TEXT, people });
  const shift = objectOf<Shift>({ people, by: wholeBetween(-STANDING.max, STANDING.max) });
  return objectOf<Contract>({
    id: TEXT,
    template: v.picklist(namesOf(TEMPLATES)),
    board: v.picklist(ALL_BOARDS),
    origin: SPOT,
    client: person,
    objectives: v.pipe(listOf(objectiveSchema(person, unknowns), MAX_OBJECTIVES), v.minLength(1)),
    pay: TALLY,
    shifts: listOf(shift, namesOf(PEOPLES).length),
    takenDay: TALLY,
    dueDay: TALLY,
  });
}

function objectiveSchema(person: Schema<Person>, unknowns: Unknowns): Schema<Objective> {
  const under = <Of extends Rule>(rule: Of) => {
    return { rule: v.literal(rule), at: SPOT, lastDay: v.nullable(TALLY), isDone: v.boolean() };
  };
  const load = variantOf<Load>({ keepsake: { item: KEEPSAKE }, passenger: { person } });
  const lot = variantOf<Lot>({
    ore: { kind: unknowns.nameIn(ORES, "ore", "iron") },
    salvage: { kind: unknowns.nameIn(SALVAGE, "item", "copper-wire") },
  });
  const schemas: { [Of in Rule]: Schema<Under<Of>> } = {
    fetch: objectOf<Under<"fetch">>({
      ...under("fetch"),
      den: DEN,
      item: KEEPSAKE,
      isHidden: v.boolean(),
    }),
    slay: objectOf<Under<"slay">>({
      ...under("slay"),
      den: DEN,
      kind: unknowns.nameIn(MONSTERS, "monster", "bilge-hound"),
      name: TEXT,
    }),
    rescue: objectOf<Under<"rescue">>({ ...under("rescue"), den: DEN, person }),
    deliver: objectOf<Under<"deliver">>({ ...under("deliver"), load, festival: v.nullable(TEXT) }),
    supply: objectOf<Under<"supply">>({
      ...under("supply"),
      lot,
      count: wholeBetween(1),
      source: SPOT,
      den: v.nullable(DEN),
    }),
    sound: objectOf<Under<"sound">>({ ...under("sound"), mine: TEXT, depth: wholeBetween(1) }),
    survey: objectOf<Under<"survey">>(under("survey")),
    witness: objectOf<Under<"witness">>({ ...under("witness"), event: TEXT }),
  };
  return unionBy<Objective>("rule", schemas);
}
