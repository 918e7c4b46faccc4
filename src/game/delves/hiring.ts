/** Sending a frame down, and taking one up again. */
import { Dice } from "../../core/dice.ts";
import { type DelveGame, type DelveSite, delveAt } from "../../world/delves/sites.ts";
import { startTape } from "../recording/tape.ts";
import { payOrOwe } from "../trade/purse.ts";
import { refuse, type VoyageEvent } from "../voyage/commands.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { drive, progressIn } from "./frame.ts";
import { UNDERGROUND } from "./games.ts";
import { type Claim, claimAt, type Frame, frameAt } from "./state.ts";

const LAST_SEED = 999_999_999;

/** The mine or vault on the world where you have landed. */
export function delveHere({ seed, whereabouts }: Voyage): DelveSite | undefined {
  return whereabouts.isLanded ? delveAt(seed, whereabouts) : undefined;
}

/** With a contract to go down it, a mine lets you owe its fee, so that the work can always be done. */
function isSounding({ ledger }: Voyage, site: DelveSite): boolean {
  const objectives = ledger.open.flatMap((contract) => contract.objectives);
  return objectives.some((objective) => objective.rule === "sound" && objective.mine === site.name);
}

export function hireFrame(voyage: Voyage, site: DelveSite): VoyageEvent[] {
  const { delves } = voyage;
  if (delves.frames[site.game]) return refuse("frameStanding");
  const isShort = voyage.credits < site.terms.fee;
  if (isShort && !isSounding(voyage, site)) return refuse("cantAffordFrame");
  const claim = claimAt(delves, site);
  if (claim.frames === 0) delves.claims.push(claim);
  claim.frames++;
  payOrOwe(voyage, site.terms.fee);
  const frame = newFrame(voyage, site, claim);
  claim.maps = {};
  delves.frames = { ...delves.frames, [site.game]: frame };
  delves.link = site.game;
  return [{ type: "hiredFrame", site }];
}

export function linkFrame({ delves }: Voyage, site: DelveSite): VoyageEvent[] {
  if (!frameAt(delves, site)) return refuse("noFrame");
  delves.link = site.game;
  return [{ type: "linkedFrame" }];
}

/** It leaves you linked, so that a game given up is finished off like any other. */
export function giveUpFrame({ delves }: Voyage, { game }: DelveSite): VoyageEvent[] {
  const frame: Frame | null = delves.frames[game];
  if (!frame) return refuse("noFrame");
  drive(frame, UNDERGROUND[game].giveUp);
  delves.link = game;
  return [{ type: "gaveUpFrame" }];
}

function newFrame<Game extends DelveGame>(
  { seed, captain, day }: Voyage,
  site: DelveSite<Game>,
  { system, place, frames: attempt, maps }: Claim,
): Frame<Game> {
  const game: Game = site.game;
  const { rules, setUp } = UNDERGROUND[game];
  const name = `${captain.name} Mk ${attempt}`;
  const dice = Dice.at(seed, `play/delve/${system}/${place}/${name}/${day}`);
  const setup = setUp(site, { name, attempt, maps, seed: String(dice.int(1, LAST_SEED)) });
  const [tape, progress] = [startTape(rules, setup), progressIn(game, rules.begin(setup))];
  return { game, system, place, hiredDay: day, depth: 0, tape, progress, messages: [] };
}
