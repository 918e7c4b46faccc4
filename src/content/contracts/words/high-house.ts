import type { Voice } from "./voice.ts";

export const HIGH_HOUSE_WORK: Voice = {
  work: {
    parcel: {
      asks: [
        "I am returning some letters to {place}.",
        "My aunt at {place} is to have this, and no message.",
        "A small present for {place}, chosen to wound.",
        "Kindly leave this at {place}, with my card.",
      ],
      asides: [
        "Use the side door.",
        "The ribbon is worth more than your ship, so do not sit on it.",
        "Do not wait for a reply. There will be shouting.",
        "It has been going back and forth for sixty years.",
        "I would send a footman, but he knows too much.",
      ],
      thanks: "I hear that it was received in total silence. Perfect.",
      regret: "{place} believes that I forgot. I never forget.",
    },
    dash: {
      asks: [
        "My apology must reach {place} before the duel.",
        "An uncle is sinking at {place}, and has not signed this.",
        "I have sent the wrong letter to {place}. This one must overtake it.",
      ],
      asides: [
        "One does not hurry. One pays you to.",
        "You may run, once out of sight of the house.",
        "Several lives depend on it, and a vineyard.",
        "I have allowed nothing for meals.",
      ],
      thanks: "With the ink still wet. How athletic.",
      regret: "It is all over {place} by now.",
    },
    curio: {
      asks: [
        "You have not met me, and are not taking this to {place}.",
        "A person in grey will be at {place}. This is theirs.",
        "This should be at {place} before the inventory is taken.",
      ],
      asides: [
        "The crest has been filed off for a reason.",
        "Curiosity is so middle-class.",
        "It is not, strictly, stolen.",
        "Should it speak, do not encourage it.",
      ],
      thanks: "I have no idea what you are being paid for.",
      regret: "I shall deny it all, of course, but what a bore.",
    },
    round: {
      asks: [
        "Invitations, for {places}.",
        "I am cutting three cousins, at {places}. They must be told.",
        "Mourning cards for {places}. He is not dead yet, but one plans.",
      ],
      asides: [
        "Let each suppose that theirs was the only one.",
        "The order of precedence is disputed, so please yourself.",
        "Wear gloves. The edges are gilt.",
        "They will not tip.",
      ],
      thanks: "All three are furious. Thank you.",
      regret: "Someone was left out, and not the one I meant.",
    },
    ore: {
      asks: [
        "The east wing requires {goods}.",
        "My sculptor demands {goods}, for Grandfather.",
        "A neighbour has bought some ore, so I must have {goods}.",
      ],
      asides: [
        "I am told that it lies about at {place}.",
        "We used to own {place}. Help yourself.",
        "One digs, I believe, at {place}.",
        "Not on the lawn, when you bring it.",
      ],
      thanks: "So that is what it looks like.",
      regret: "The scaffolding is becoming a feature.",
    },
    salvage: {
      asks: [
        "The yacht is said to need {goods}.",
        "My engineer will give notice unless he has {goods}.",
        "Procure {goods}, and the fountains may play again.",
      ],
      asides: [
        "{den} is past caring.",
        "Try {den}. We knew the owners slightly.",
        "Nothing new, please. New looks so eager.",
        "Do wipe off the previous owner.",
      ],
      thanks: "It goes! I shall take the credit.",
      regret: "We are telling people that we prefer it broken.",
    },
    relic: {
      asks: [
        "A cousin eloped in {den}, with {thing}.",
        "{thing} is aboard {den}, and ought to be over my mantel.",
        "We can bear the loss of {den}, but not of {thing}.",
      ],
      asides: [
        "She is not at home after {day}.",
        "It is in all the portraits, and people are asking.",
        "Should you find any relations, leave them.",
        "The will cannot be read without it.",
      ],
      thanks: "{thing}. Smaller than I remembered.",
      regret: "We shall have {thing} painted out.",
    },
    bounty: {
      asks: [
        "{quarry}, of {den}, has declined my challenge.",
        "There is {beast} in {den}. The servants call it {quarry}.",
        "{quarry} has done away with my heir, aboard {den}.",
      ],
      asides: [
        "You will act as my second, and go first.",
        "It is the presumption that I mind.",
        "I do not want the head. We have so many.",
        "No need to be sporting.",
      ],
      thanks: "{quarry} has given satisfaction.",
      regret: "{quarry} lives, and I am laughed at.",
    },
    rescue: {
      asks: [
        "{person} has been left aboard {den}.",
        "It seems that {person} survived {den}, and wishes to be fetched.",
        "Do collect {person} from {den}.",
      ],
      asides: [
        "Otherwise the title goes to a dentist.",
        "We are thirteen at dinner as things stand.",
        "Expect no thanks, and some luggage.",
        "I am not anxious. I always pace.",
      ],
      thanks: "{person} is home, and complaining. I find that I am glad.",
      regret: "We have had the room of {person} shut up.",
    },
    pilgrim: {
      asks: [
        "{person} must be seen at {place} for {festival}.",
        "Convey {person} to {place}. It is {festival}, and everyone goes.",
        "{person} has turned devout, and wants {festival}, at {place}.",
      ],
      asides: [
        "To be late is fashionable; to be absent, fatal.",
        "There are eleven hats.",
        "A marriage may come of it, so avoid bumps.",
        "You need not converse. Nod.",
      ],
      thanks: "{person} was seen by all the right people.",
      regret: "The absence of {person} was remarked.",
    },
    survey: {
      asks: [
        "I seem to have inherited {places}. Do they exist?",
        "Look over {places}, in {system}. I won them at cards.",
        "We need somewhere to send my brother. Inspect {places}.",
      ],
      asides: [
        "From orbit will do. It is how I see most things.",
        "Say if any would take a lawn.",
        "The last map has a sea serpent on it.",
        "Bleak is no objection.",
      ],
      thanks: "So {system} is ghastly. It is good to be sure.",
      regret: "{system} remains a rumour in the deeds.",
    },
    witness: {
      asks: [
        "On {day}, {event}. Attend for me, at {place}.",
        "The family is always represented at {place} when {event}.",
        "I have wagered that {event} on {day}. Verify it from {place}.",
      ],
      asides: [
        "One likes the planets to know that one takes an interest.",
        "Stand, if there is room.",
        "I saw it as a child, and once is enough.",
        "Dark clothes, please.",
      ],
      thanks: "Punctual, were they? Breeding tells.",
      regret: "The heavens called, and we were out.",
    },
    dig: {
      asks: [
        "An ancestor hid {thing} in {den}, on {place}.",
        "{thing} was left in {den} when we gave up {place}.",
        "The bailiffs never found {thing}. It is in {den}, on {place}.",
      ],
      asides: [
        "There is a secret door. There always is.",
        "The staff may not have been told that we left.",
        "Try behind anything tasteless.",
        "Disregard any skeletons. They are family.",
      ],
      thanks: "{thing}, after all this time. It needs a polish.",
      regret: "{thing} is at least safe from my creditors.",
    },
    inquest: {
      asks: [
        "To lose {dens} looks like policy. Bring me the logs.",
        "The same nephew insured {dens}. I should like their logs.",
        "The court requires the logs of {dens}.",
      ],
      asides: [
        "The verdict is written, but evidence is a nice touch.",
        "Neither beacon will wait on the law.",
        "Bring them to me, and not to my secretary.",
        "Someone will have to be shot, and it may as well be the right one.",
      ],
      thanks: "Just as I thought. How very disagreeable.",
      regret: "We shall have to blame the weather.",
    },
    envoy: {
      asks: [
        "{person} is to be civil at {place}. There and back, please.",
        "We are resuming relations with {place}. Take {person}, and wait.",
        "Deliver {person} to {place}, and retrieve what is left.",
      ],
      asides: [
        "A third party will be offended, which is half the point.",
        "We have not spoken since the business of the soup.",
        "Keep the engine running.",
        "You rank, for the journey, as a sort of horse.",
      ],
      thanks: "{person} conceded nothing, charmingly.",
      regret: "It will be taken as a snub, and I had not planned one.",
    },
  },
  bargains: [
    "My steward has {pay} for you.",
    "By {due}, if convenient, and also if not.",
    "Shall we say {pay}?",
    "{pay}. Let us not speak of it again.",
    "I am at home until {due}.",
    "I understand that {pay} is a lot.",
    "{pay}, and I may nod to you in the street.",
    "After {due} I shall have lost interest.",
    "There is {pay} in it, since you look at me so.",
    "{pay}; we have sold a painting.",
    "You have until {due}.",
    "{pay}, on the word of my house.",
    "The usual {pay}.",
    "I have pencilled in {due}.",
    "{pay}, in a plain envelope.",
    "Not later than {due}, there's a good creature.",
    "You will find {pay} on the hall table.",
  ],
  blessings: [
    "You may use the front door.",
    "I shall try to recall your name.",
    "One is obliged.",
    "I may mention you at dinner.",
    "That will be all.",
  ],
  reproaches: [
    "We shall not be at home to you.",
    "My grandchildren will hear of this.",
    "Were you anybody, I should call you out.",
    "One had been warned.",
  ],
  gaveUp: [
    "You resign? How modern.",
    "At least you wrote. So few do.",
    "Very well. I shall say that I dismissed you.",
  ],
  opened: [
    "You looked. I do hope that it was worth your name.",
    "That seal had been respected by four governments.",
  ],
  survivorDied: [
    "I asked for {person}, and you have brought me an account.",
    "Please go. I find that I was fond of {person}.",
  ],
};
