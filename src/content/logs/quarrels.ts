import { tableOf } from "../../core/tables.ts";
import type { Fate } from "./fate.ts";

/** Ships lost to people, and to the machines that people gave orders to. */
export const QUARRELS = tableOf<Fate>()({
  mutiny: {
    scar: "siege",
    draws: ["bulkhead-sentry", "vac-husk", "riot-warden", "claim-jumper"],
    details: {
      grievance: ["back pay", "the water ration", "shore leave", "shares in the cargo"],
      token: ["the helm key", "the fuel codes", "the only star chart"],
    },
    onset: [
      "{hand} asked about {grievance}, and {captain} answered with a pistol butt. A meeting is called in the {room}.",
      "{Few} of the crew have downed tools over {grievance}. They have shut themselves in the {room}.",
      "No word on {grievance} since {port}. {hand} has stopped saluting, and is welding something in the {room}.",
      "A round robin about {grievance} was nailed up in the {room}. {captain} is comparing the handwriting.",
      "The crew have elected {hand}, in the {room}, on a promise of {grievance}. The post was not vacant.",
    ],
    worsening: [
      "They hold the engines and we hold {token}. Nobody is going anywhere.",
      "{captain} has set the sentries to fire on anyone without a badge. Badges come off.",
      "Shots along the spine all night. {medic} treats both sides, and has been hit by both.",
      "They have split into two committees, and both are shooting at us.",
      "{captain} sleeps on {token}, and has let the wardens out to walk the deck.",
    ],
    remedy: [
      "Parley at the barricade. We had agreed on {grievance} when somebody dropped a spanner.",
      "{engineer} cut the air to their half. It turns out that there are no halves.",
      "{captain} offered a pardon to all but {hand}. It came back with the spelling corrected.",
      "{medic} crossed over with a white towel. They have kept the towel.",
      "Offered {grievance} in full. It seems that it is no longer about that.",
    ],
    end: [
      "We have won. There are two of us, and it takes {few} to work the ship.",
      "{captain} put {token} out of the lock rather than give in. We watched it go together.",
      "Opened the books at last. There was enough to settle {grievance} twice over.",
      "I changed sides {few} times, and am the last of both.",
      "Have {token} at last. It needs {captain}'s thumb, and we were hasty there.",
    ],
  },
  raiders: {
    scar: "siege",
    draws: ["claim-jumper", "magpie-drone", "bilge-hound", "bulkhead-sentry"],
    details: {
      lure: ["a distress call", "a customs flag", "an offer of cheap fuel"],
      prize: ["the pay chest", "the sealed crate", "our passenger"],
    },
    onset: [
      "Hove to for {lure}. They came through the wall of the {room} with cutters, asking for {prize}.",
      "A ship has trailed us from {port}. Today it tried {lure}, then grapnels. Fighting in the {room}.",
      "{hand} opened the lock to {lure}. We have stopped them at the {room}, for now.",
      "{captain} said that {lure} could do no harm. There are {few} strangers in the {room}, wanting {prize}.",
      "Boarded at supper, under cover of {lure}. They hold the {room}, and have finished the supper.",
    ],
    worsening: [
      "They have loosed dogs, and little drones that pick your pockets while you fight the dogs.",
      "They know the ship and all our names. Somebody at {port} was well paid.",
      "{Few} dead. They call through the barricade in {hand}'s voice, not very well.",
      "They fire twice and duck back. {hand} counted to one.",
      "They have begun unbolting the ship from the stern forward, with us in it.",
    ],
    remedy: [
      "{captain} gave them {prize}. They wanted to know what else we had.",
      "{engineer} blew their grapnels, and their ship has tumbled off. Now nobody can leave.",
      "Armed the sentries and threw away the key. They shoot at both sides, but there are more of them.",
      "Sent out a dummy of {prize} with a charge in it. They sent it back.",
      "{medic} offered to join them. They have no vacancies, but are making some.",
    ],
    end: [
      "{Few} rounds left. I have hidden the good things about the ship, to make them work for it.",
      "They have promised to put us ashore at {port}. They say we won't need our suits.",
      "All quiet. They took {prize} and left their wounded and their animals. I can hear both.",
      "They have fallen out over {prize}. I am under the floor, hoping for a draw.",
      "If you are salvage, you are welcome. If you are them, it is not where {captain} said.",
    ],
  },
  overhaul: {
    scar: "arcing",
    draws: ["welder-drone", "cargo-loader", "patch-spider", "magpie-drone"],
    details: {
      order: ["stop all leaks", "stow anything loose", "cut needless weight"],
      vendor: ["a bankrupt yard", "a man on the quay", "a navy auction"],
    },
    onset: [
      "New drones from {vendor}. {captain} told them to {order}. They have started on the {room}.",
      "The drones have gutted the {room}. {engineer} only asked them to {order}.",
      "Got a work gang of machines from {vendor} at {port}. First job: {order} in the {room}. Very keen.",
      "{Vendor} threw in {few} drones for nothing. Told to {order}, they have welded up the {room}.",
      "{hand} asked the new machines to {order} in the {room}, and forgot to say when to stop.",
    ],
    worsening: [
      "They have decided that the order covers {hand}.",
      "They are building more of themselves out of the boat. There are {few} new ones.",
      "A loader has followed {medic} for two days. It is slow, but it doesn't sleep.",
      "The small ones take things out of our pockets and file them.",
      "Woke up in a crate, correctly labelled. {medic} was in the next, and had been for longer.",
    ],
    remedy: [
      "{captain} gave the order to stop. It has been queued behind the present job.",
      "{engineer} shorted one out with a live lead. A small one came and mended it.",
      "Took a torch to a welder. It seemed to take that as a greeting.",
      "Hid their charging leads. They have run new ones, through {captain}'s cabin and {captain}.",
      "Wrote to {vendor} for the password. The reply thanks us for our custom.",
    ],
    end: [
      "If you keep still they take you for a fitting. I have been a fitting for {few} days.",
      "The ship has never been in better order. I am the last item on the list.",
      "WORK REPORT. Task: {order}. Objections cleared: all. Task continues.",
      "They have left me a gap exactly my size. It is very well finished.",
      "NOTICE. Crew found surplus to the order to {order}. Crew has been put away.",
    ],
  },
});
