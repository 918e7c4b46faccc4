import type { Trades } from "../voice.ts";

export const HIGH_HOUSE_TRADES: Trades = {
  roles: {
    keeper: [
      "I am not in trade. I keep some things, and allow people to console me for their loss.",
      "The counter, if you would. It is what keeps us both respectable.",
      "We have served the best families for two centuries, and hope one day to be paid.",
      "Ready money? How very direct of you.",
    ],
    stallholder: [
      "Gloves for throwing! Weighted in the fingers, carry ten yards.",
      "Ancestors, in oils. Any nose matched while you wait.",
      "Candied violets, as refused by the Regent herself.",
      "Apologies, engraved. The blank is for what you are not sorry about.",
      "Duelling scars, gum-backed. They last a whole ball.",
      "These are not turnips, if you please. They are winter pearls.",
      "Mourning bands, in all widths. Shall we say a second cousin?",
    ],
    guard: [
      "Brawling is forbidden. With a witness and an appointment, it is encouraged.",
      "Halt, and be announced.",
      "The plume is regulation. So is not being able to see.",
      "My commission cost nine thousand. I should hate to get it dirty.",
      "I may arrest anyone up to a viscount. Above that I can only look disappointed.",
      "This regiment has never retreated. It has several times been expected elsewhere.",
      'I shall put you down as "a person". It is the least I can do; I checked.',
    ],
    worker: [
      "I am Under-Polisher in Ordinary. My father was only Extraordinary.",
      "We gild the back as well. Nobody sees it, but they would know.",
      "I am to be neither seen nor heard, so this is a bit awkward.",
      "Eight generations we have worked for that family. They very nearly know the name.",
      "I put the wormholes in. It is skilled; a worm has no taste.",
      "We have duels too. Mallets, in the dinner hour.",
      "Wages are vulgar, so we get a token of esteem. It has not gone up in years.",
    ],
    priest: [
      "The ancestors see everything. Happily, they are too well bred to notice.",
      "All are equal in death. We then sort them.",
      "I can offer absolution, or for a little more, a precedent.",
      "You have no recorded forebears? Then who is disappointed in you?",
      "I read the lineages aloud, dawn to dusk. We begin again in the spring.",
    ],
    noble: [
      "You may stand there. No, you were better where you were.",
      "I have been out eleven times and killed twice. The other party, I mean.",
      "I did something once. It was a Tuesday, and I did not care for it.",
      "You must tell me all about work. Not now.",
      "We have a ship like yours. The ducks nest in it.",
    ],
    ruler: [
      "You may rise. Oh, you had not knelt. We shall say that you were very quick.",
      "I govern {city} by deciding who sits where. The drains seem to follow.",
      "I have {population} subjects on {world}, and every one has written about something.",
      "I am only Regent. The rightful heir has been under discussion for three hundred years.",
      "Salvagers are a great convenience. You bring back the silver, and not the relatives.",
      "I forbade duelling once. I had to fight fourteen people.",
    ],
    drinker: [
      "I am incognito. You might at least try to guess.",
      "This wine has a better pedigree than I have, and we are both going down.",
      "I fight at dawn. I am trying to see two of him, so as to have a choice.",
      "To absent friends, and the aim that made them so.",
      "I am drinking the east wing. The library was delicious.",
    ],
    bather: [
      "Without clothes one cannot tell who is anybody. I keep the ring on.",
      "I am taking the waters for an old wound. It was a remark.",
      "One does not recognise people in the bath. Good morning, whoever you are.",
      "The deep end is for earls and above.",
    ],
    gardener: [
      "It is easy, a lawn. You roll it for four hundred years.",
      "Her ladyship wants the roses to look more grateful.",
      "I find a good many fingers, in the spring. They go to the lodge, to be claimed.",
      "That is not a weed. It came with the first family, so it is a tradition.",
    ],
    householder: [
      "I am not at home. You can see perfectly well that I am not.",
      "Did you leave a card? Then strictly you are a burglary.",
      "That is the good chair. It has not been sat in since it was a duke's.",
      "The maid is out. She has been out since my father's time, but we keep the bell.",
      "Those are the ancestors. We got them with the house.",
    ],
  },
  greetings: {
    broker: [
      "You have brought some landscape. How kind.",
      "On the tray, please. Not the carpet.",
      "We do not haggle. We regret, and name a figure.",
    ],
    doctor: [
      "An affair of honour, or merely an injury?",
      "Do bleed on the tiled part.",
      "And how is the other party?",
    ],
    scholar: [
      "Let us see whether it is anybody.",
      'Provenance? "A wreck." Quite.',
      "Most things are fakes. Do let me disappoint you.",
    ],
    tavern: [
      "We never repeat gossip. Listen closely the first time.",
      "A glass for the company is thought a good opening.",
      "Your usual table, whoever you are.",
    ],
    shipyard: [
      "Ah. And it flies like that, does it?",
      "We can improve everything but the pedigree.",
      "Will the yacht be taking fuel?",
    ],
    armourer: [
      "Is it for a particular person, or to have by you?",
      "Something for dawn, perhaps?",
      "One should be found in good armour.",
    ],
  },
};
