/** What is asked before something costly, and the panels that few roads pass. */
import { deadlineOf } from "../../../src/game/contracts/deadlines.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { engaged } from "../../game/contracts/clients.ts";
import { takeHelm } from "../../game/contracts/courier.ts";
import { ashore } from "../../game/town/visits.ts";
import { pilot } from "../../ui/scenes/maps/rig.ts";
import { beginner } from "../careers.ts";
import { cornered, NAME, named, wealthy } from "./cast.ts";
import type { Tour } from "./tour.ts";

const SEED = "1312";

function farFromFuel(fuel: number) {
  const system = galaxyOf(SEED).systems.find(({ sellsFuel }) => !sellsFuel).n;
  return named(pilot(SEED, { system, fuel, credits: 100, debt: 1250 }));
}

function nearlyLate() {
  const { voyage, contract } = engaged("parcel");
  takeHelm(voyage);
  voyage.day = deadlineOf(contract) + 0.99;
  return named(voyage);
}

const byTheAirlock = () => cornered(named(beginner(NAME)));

function withStraggler() {
  const voyage = byTheAirlock();
  const survivor = { name: "Bartholomew Featherstonehaugh", people: "drift", bearing: "hiding" };
  voyage.crawl.survivors.push({ ...survivor, x: 4, y: 3, health: 8, spoke: 0, tag: "contract/1" });
  return voyage;
}

// biome-ignore format: a stop to a line
export const QUESTION_TOURS: Record<string, Tour> = {
  stranded: {
    saves: () => [farFromFuel(0)],
    stops: [
      ["star-map-stranded", "enter g", "STRANDED"],
      ["tow", "t", "CALL A TOW?"],
    ],
  },
  "on the last fuel": {
    saves: () => [farFromFuel(1)],
    stops: [["last-fuel", "enter g tab enter", "JUMP ON YOUR LAST FUEL?"]],
  },
  "nearly late": {
    saves: () => [nearlyLate()],
    stops: [
      ["late-travel", "enter m down enter", "MISS A DEADLINE?"],
      ["late-jump", "esc g tab enter", "MISS A DEADLINE?"],
    ],
  },
  "a sealed crate": {
    saves: () => [named(engaged("curio").voyage)],
    stops: [["seal", "enter q b", "BREAK THE SEAL?"]],
  },
  "a click on the airlock": {
    saves: () => [byTheAirlock()],
    stops: [
      ["wreck-airlock", "enter", "airlock"],
      ["wreck-leaving", "click:41,18", "Leave with what you carry"],
    ],
  },
  "leaving someone": {
    saves: () => [withStraggler()],
    stops: [["wreck-straggler", "enter left", "would be left behind"]],
  },
  "a pack ashore": {
    saves: () => [wealthy(ashore())],
    stops: [["city-inventory", "enter i", "PACK"]],
  },
  "a pack aboard": {
    saves: () => [wealthy(beginner(NAME))],
    stops: [["ship-inventory", "enter i", "PACK"]],
  },
};
