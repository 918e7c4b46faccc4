import { expect, test } from "bun:test";
import { MINE_TERMS, VAULT_KINDS } from "../../../src/content/delves.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { stateOf } from "../../../src/game/delves/frame.ts";
import { hireFrame } from "../../../src/game/delves/hiring.ts";
import { daysDown, wagesFor } from "../../../src/game/delves/pay.ts";
import { claimAt } from "../../../src/game/delves/state.ts";
import { MINES } from "../../../src/game/mines/mines.ts";
import { covetedPrice, offerFor } from "../../../src/game/trade/scholar.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { engaged } from "../contracts/clients.ts";
import { carryOut } from "../contracts/courier.ts";
import { docked, refusalOf } from "../voyage/voyages.ts";
import { driveDown, landAt, slayFoe, strengthen, winVault } from "./frames.ts";

const saved = (voyage) => encode(voyage, new Date(0)).toString();

/** Plays a command, and goes on from a save of the result. */
function send(voyage, type) {
  const events = playVoyage(voyage, { type });
  reload(voyage);
  return events[0];
}

function reload(voyage) {
  const loaded = decode(Buffer.from(saved(voyage)));
  expect(loaded.notices).toEqual([]);
  expect(loaded.voyage.delves).toEqual(JSON.parse(JSON.stringify(voyage.delves)));
  Object.assign(voyage, loaded.voyage);
}

function descend(voyage, depth, command = "hireFrame") {
  send(voyage, command);
  strengthen(voyage);
  driveDown(voyage, depth);
  reload(voyage);
  return send(voyage, "dropLink");
}

function giveUp(voyage) {
  send(voyage, "giveUpFrame");
  return send(voyage, "dropLink");
}

test("a frame needs a site and its fee, and while you drive it you can do nothing else", () => {
  expect(refusalOf(docked(), { type: "hireFrame" })).toBe("noDelve");
  const { voyage } = landAt("mines");
  for (const type of ["linkFrame", "giveUpFrame", "dropLink"])
    expect(refusalOf(voyage, { type })).toBe("noFrame");
  voyage.credits = 49;
  expect(refusalOf(voyage, { type: "hireFrame" })).toBe("cantAffordFrame");
  voyage.credits = 50;
  expect(send(voyage, "hireFrame")).toMatchObject({ type: "hiredFrame" });
  expect(voyage.credits).toBe(0);
  for (const type of ["takeOff", "enterRuin", "hireFrame"])
    expect(refusalOf(voyage, { type })).toBe("notHere");
});

test("each new depth pays once, debt first, and takes its days once", () => {
  const { voyage } = landAt("mines");
  voyage.debt = 100;
  const wages = [{ depth: 2, credits: 220 }];
  expect(descend(voyage, 2)).toMatchObject({ wages, repaid: 100, days: 3 });
  expect(voyage).toMatchObject({ credits: 170, debt: 0, day: 3 });
  expect(refusalOf(voyage, { type: "hireFrame" })).toBe("frameStanding");
  expect(descend(voyage, 2, "linkFrame")).toMatchObject({ wages: [], days: 0 });
  expect(descend(voyage, 3, "linkFrame")).toMatchObject({ wages: [{ credits: 240 }], days: 1.5 });
  expect(giveUp(voyage)).toMatchObject({ result: { ending: "gaveUp" }, wages: [], days: 0 });
  expect(descend(voyage, 3)).toMatchObject({ wages: [], days: 4.5 });
  expect(voyage.credits).toBe(170 + 240 - 50);
});

test("a frame's death is its own, and its heir has its maps", () => {
  const { voyage, site } = landAt("mines");
  const gear = structuredClone(voyage.gear);
  send(voyage, "hireFrame");
  driveDown(voyage, Infinity);
  reload(voyage);
  const floors = Object.keys(stateOf(voyage.delves.frames.mines).visits);
  expect(send(voyage, "dropLink").result.ending).toBe("died");
  expect(voyage).toMatchObject({ gear, delves: { frames: { mines: null }, link: null } });
  expect(Object.keys(claimAt(voyage.delves, site).maps)).toEqual(floors);
  send(voyage, "hireFrame");
  const heir = stateOf(voyage.delves.frames.mines);
  expect([heir.name, heir.attempt, Object.keys(heir.maps)]).toEqual(["Tester Mk 2", 2, floors]);
  expect(saved(voyage).split(JSON.stringify(heir.maps))).toHaveLength(2);
});

test("the boss pays once, and then the mine pays nothing", () => {
  const { voyage } = landAt("mines");
  expect(descend(voyage, Infinity)).toMatchObject({ result: { ending: "won" }, bounty: 800 });
  expect(voyage.credits).toBe(100 - 50 + 2320 + 800);
  expect(descend(voyage, Infinity)).toMatchObject({ result: { ending: "won" }, bounty: 0 });
  expect(voyage.credits).toBe(100 - 100 + 2320 + 800);
}, 30_000);

test("a frame stands while you are away, and can be given up from another mine", () => {
  const { voyage, site } = landAt("mines");
  descend(voyage, 2);
  const view = MINES.viewOf(stateOf(voyage.delves.frames.mines));
  landAt("mines", voyage);
  reload(voyage);
  expect(MINES.viewOf(stateOf(voyage.delves.frames.mines))).toEqual(view);
  expect(refusalOf(voyage, { type: "linkFrame" })).toBe("noFrame");
  expect(giveUp(voyage)).toMatchObject({ site, days: 0, wages: [] });
  expect(claimAt(voyage.delves, site).maps).not.toBeEmpty();
  expect(descend(voyage, 2).wages).toHaveLength(1);
});

test("a vault's prize is had once, and its pack is saved once, while it is needed", () => {
  const { voyage, site } = landAt("vault");
  const copies = () => saved(voyage).split("THE DUNGEONS OF DOOM: the dungeon,").length - 1;
  send(voyage, "hireFrame");
  expect(stateOf(voyage.delves.frames.vault).seed).toBe(site.seed);
  expect(send(voyage, "dropLink")).toMatchObject({ result: undefined, days: 1 });
  expect(copies()).toBe(1);
  send(voyage, "linkFrame");
  winVault(voyage);
  reload(voyage);
  const first = send(voyage, "dropLink");
  expect(first).toMatchObject({ prize: site.prize, depth: 27 });
  expect(first.wages.at(-1).depth).toBe(26);
  expect(copies()).toBe(0);
  send(voyage, "hireFrame");
  winVault(voyage);
  expect(send(voyage, "dropLink")).toMatchObject({ prize: undefined, wages: [] });
  expect(voyage.lockers.map(({ item }) => item)).toEqual([site.prize]);
});

test("some vaults are of downfall, which pays for sixteen depths and the foe", () => {
  const { voyage, site } = landAt("vault", undefined, "downfall");
  send(voyage, "hireFrame");
  expect(stateOf(voyage.delves.frames.vault).pack.name).toBe("downfall");
  slayFoe(voyage);
  const reckoning = send(voyage, "dropLink");
  expect(reckoning).toMatchObject({ result: { ending: "won" }, prize: site.prize, days: 16 });
  expect(reckoning.wages.at(-1)).toEqual({ depth: 16, credits: 161 });
  expect(voyage.lockers.map(({ item }) => item)).toEqual([site.prize]);
});

test("any scholar adds half to the worth of a vault's prize, and of no other artifact", () => {
  const prize = { ...landAt("vault").site.prize, value: 2000 };
  const { isCoveted: _isCoveted, ...common } = prize;
  expect([offerFor({}, prize), covetedPrice(prize), offerFor({}, common)]).toEqual([
    3000, 3000, 2000,
  ]);
  expect(offerFor({ admires: prize.people }, prize)).toBe(3400);
});

test("a frame whose game is damaged is lost, and nothing else is", () => {
  const { voyage } = landAt("mines");
  descend(voyage, 2);
  send(voyage, "linkFrame");
  const save = JSON.parse(saved(voyage));
  save.delves.frames.mines.progress.hero = "gone";
  const { voyage: loaded, notices } = decode(Buffer.from(JSON.stringify(save)));
  expect(notices.join()).toContain("Tester Mk 1");
  expect(loaded.delves).toMatchObject({
    frames: { mines: null },
    link: null,
    claims: [{ depth: 2 }],
  });
});

test("a first frame clears from 50 to 140 credits a day", () => {
  const trials = [
    [MINE_TERMS, [2, 3, 4, 5, 6]],
    ...Object.values(VAULT_KINDS).map(({ terms }) => [terms, [4, 8, terms.deepest]]),
  ];
  for (const [terms, depths] of trials) {
    for (const depth of depths) {
      const clear = sumOf(wagesFor(terms, 0, depth), ({ credits }) => credits) - terms.fee;
      expect(clear / daysDown(terms, 0, depth)).toBeWithin(50, 141);
    }
  }
});

test("a sounding wants its depth, from a frame hired for it, linked before the day", () => {
  const { voyage, contract } = engaged("sounding");
  const { depth } = contract.objectives[0];
  carryOut(voyage, { stopsAt: ({ type }) => type === "work" });
  const { day, whereabouts } = voyage;
  Object.assign(whereabouts, { isLanded: true, post: { at: "dock" } });
  descend(voyage, depth - 1);
  expect(voyage.ledger.open).toHaveLength(1);

  const stale = structuredClone(voyage);
  stale.ledger.open[0].takenDay = Math.ceil(day) + 1;
  descend(stale, depth, "linkFrame");
  expect(stale.ledger.open).toHaveLength(1);

  voyage.day = contract.dueDay + 0.9;
  descend(voyage, depth, "linkFrame");
  expect(voyage.ledger.closed).toMatchObject([{ outcome: "completed" }]);
});

test("a mine that you have been sent to sound lets you owe its fee", () => {
  const { voyage, site } = landAt("mines");
  voyage.credits = 20;
  voyage.ledger.open.push({ objectives: [{ rule: "sound", mine: "Another Mine", depth: 2 }] });
  expect(hireFrame(voyage, site)).toMatchObject([{ reason: "cantAffordFrame" }]);
  voyage.ledger.open[0].objectives[0].mine = site.name;
  expect(hireFrame(voyage, site)).toMatchObject([{ type: "hiredFrame" }]);
  expect(voyage).toMatchObject({ credits: 0, debt: MINE_TERMS.fee - 20 });
});
