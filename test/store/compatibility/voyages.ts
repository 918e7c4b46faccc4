/** A character on each screen, and at each stage of the game. */
import { drive, stateOf } from "../../../src/game/delves/frame.ts";
import { UNDERGROUND } from "../../../src/game/delves/games.ts";
import { nextLead } from "../../../src/game/thread/lead.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { Recorder } from "../../../src/store/recordings/recorder.ts";
import { engaged, offersRound, take } from "../../game/contracts/clients.ts";
import { flyToDen, takeHelm } from "../../game/contracts/courier.ts";
import { driveDown, landAt } from "../../game/delves/frames.ts";
import { board, die, takeOff, trader } from "../../game/logbook/careers.ts";
import { followUntil, goIn } from "../../game/thread/seeker.ts";
import { ashore, enter, keeping } from "../../game/town/visits.ts";
import { CAPTAIN, docked } from "../../game/voyage/voyages.ts";
import { boarded } from "../shelf.ts";

const seeker = (people) => newVoyage("1312", { ...CAPTAIN, people });

function after(voyage, change) {
  change(voyage);
  return voyage;
}

function waitAboard(voyage) {
  for (let turn = 0; turn < 3; turn++) playAboard(voyage, { type: "wait" });
}

/** With markets, rumours, a death and the wreck that it was on. */
function travel(voyage) {
  board(voyage);
  die(voyage);
  takeOff(voyage);
}

function takeMoreContracts(voyage) {
  const isNew = ({ template }) => voyage.ledger.open.every((open) => open.template !== template);
  for (const { contract } of offersRound(voyage)) {
    if (isNew(contract)) take(voyage, contract);
    if (voyage.ledger.open.length >= 3) return;
  }
}

function hired(game, kind, play) {
  const { voyage } = landAt(game, undefined, kind);
  voyage.credits = 1000;
  playVoyage(voyage, { type: "hireFrame" });
  play(voyage);
  const frame = voyage.delves.frames[game];
  new Recorder(UNDERGROUND[game].rules, frame.tape, stateOf(frame)).workFor(Infinity);
  return voyage;
}

function search({ delves }) {
  for (let turn = 0; turn < 5; turn++) drive(delves.frames.vault, { type: "search" });
}

/** By the name of its file. */
export const VOYAGES = {
  aboard: () => after(docked(), (voyage) => playVoyage(voyage, { type: "goAboard" })),
  flight: () => after(trader(2), travel),
  dock: () => docked(),
  street: () => keeping("festival"),
  indoors: () => after(ashore(), (voyage) => enter(voyage, "tavern")),
  wreck: () => after(boarded(), waitAboard),
  ruin() {
    const voyage = followUntil(seeker("drift"), ({ step }) => step === "delve");
    goIn(voyage, nextLead(voyage));
    return after(voyage, waitAboard);
  },
  "hired-mine": () => hired("mines", undefined, (voyage) => driveDown(voyage, 2)),
  "hired-vault": () => hired("vault", "doom", search),
  contracts: () => after(engaged("relic").voyage, takeMoreContracts),
  "contract-under-way": () => after(after(engaged("relic").voyage, flyToDen), takeHelm),
  "story-midway": () =>
    followUntil(seeker("cant"), (_, { thread }) => thread.foundDays.length >= 2),
  "story-ended": () => followUntil(seeker("qaari"), ({ step }) => step === "done"),
};
