/** Holds a game for a bot, and throws at the first thing that is wrong with it. */
import { deepStrictEqual } from "node:assert";
import { parse } from "valibot";
import { packOf, VAULT } from "../../../src/game/vault/vault.ts";
import { VAULT_STATE } from "../../../src/store/schema/vault.ts";
import { VAULT_COMMAND } from "../../../src/store/schema/vault-commands.ts";
import { VAULT_EVENT } from "../../../src/store/schema/vault-events.ts";
import { VAULT_VIEW } from "../../../src/store/schema/vault-view.ts";
import { faultsIn, faultsInKept } from "./invariants.ts";

/** Every so many commands the game goes through JSON, and the original plays on beside it. */
const RELOAD_EVERY = 211;
const TWIN_COMMANDS = 10;
const MOST_COMMANDS = 100_000;
const MOST_IDLE_COMMANDS = 200;

export class Referee {
  tally = { commands: 0, refused: 0, reloads: 0 };
  idle = 0;
  twin = null;

  constructor(setup) {
    this.state = VAULT.begin(setup);
    this.view = VAULT.viewOf(this.state);
    this.pack = packOf(setup.pack);
  }

  play(command) {
    const { turn } = this.state;
    const events = VAULT.play(this.state, command);
    this.view = VAULT.viewOf(this.state);
    this.idle = this.state.turn === turn ? this.idle + 1 : 0;
    this.tally.commands++;
    if (events[0]?.type === "refused") this.tally.refused++;
    this.checkState(command);
    checkRecord(command, events);
    this.checkReloading(command, events);
    return events;
  }

  checkState(command) {
    const faults = faultsIn(this.state, this.pack);
    if (this.state.ending) faults.push(...faultsInKept(this.state, this.pack));
    if (this.idle > MOST_IDLE_COMMANDS) faults.push("time passes");
    if (this.tally.commands > MOST_COMMANDS) faults.push("the game ends");
    if (faults.length === 0) return;
    const when = `after ${JSON.stringify(command)} on turn ${this.view.turn}, level ${this.view.depth}`;
    throw new Error(`${when}, these don't hold: ${faults.join(", ")}`);
  }

  checkReloading(command, events) {
    const since = this.tally.commands % RELOAD_EVERY;
    if (this.twin) deepStrictEqual(VAULT.play(this.twin, command), events);
    if (this.twin && since === TWIN_COMMANDS) {
      deepStrictEqual(this.twin, this.state);
      this.twin = null;
    }
    if (since !== 0 && !this.state.ending) return;
    this.twin = this.state;
    this.state = reloaded(VAULT_STATE, this.state);
    deepStrictEqual(this.state, this.twin);
    deepStrictEqual(VAULT.viewOf(this.state), reloaded(VAULT_VIEW, this.view));
    this.tally.reloads++;
  }
}

/** Plain steps are too many, and too alike, to check each time. */
function checkRecord(command, events) {
  if (command.type !== "step") deepStrictEqual(reloaded(VAULT_COMMAND, command), command);
  for (const event of events) {
    if (event.type !== "moved") deepStrictEqual(reloaded(VAULT_EVENT, event), event);
  }
}

/** As it would come back from a save or a recording. */
function reloaded(schema, value) {
  return parse(schema, JSON.parse(JSON.stringify(value)));
}
