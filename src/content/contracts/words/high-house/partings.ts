import type { Partings } from "../voice.ts";

export const HIGH_HOUSE_PARTINGS: Partings = {
  endings: {
    parcel: {
      thanks: [
        "I hear that it was received in total silence. Perfect.",
        "It has been put in a cupboard at {place}. Honour is satisfied.",
        "They will have to send something back now. Splendid.",
      ],
      regrets: [
        "{place} believes that I forgot. I never forget.",
        "{place} has not thanked me, and for once has an excuse.",
        "It was a dreadful thing, but I did want them to have it.",
      ],
    },
    dash: {
      thanks: [
        "With the ink still wet. How athletic.",
        "You appear to have hurried. I shan't tell anyone.",
        "Ahead of the gossip! I had not thought it possible.",
      ],
      regrets: [
        "It is all over {place} by now.",
        "There is fashionably late, and there is this.",
        "{place} has had it from somebody else, with gestures.",
      ],
    },
    curio: {
      thanks: [
        "I have no idea what you are being paid for.",
        "We have not met, and it has been a pleasure.",
        "Such a want of curiosity. You might have been a butler.",
      ],
      regrets: [
        "I shall deny it all, of course, but what a bore.",
        "If it turns up, it is my brother's.",
        "I may have to go abroad for my health.",
      ],
    },
    round: {
      thanks: [
        "All three are furious. Thank you.",
        "Three cards left, and not one conversation. Ideal.",
        "And in the right order, or near enough to wound.",
      ],
      regrets: [
        "Someone was left out, and not the one I meant.",
        "The table will be thirteen now.",
        "One cannot snub people if the post is unreliable.",
      ],
    },
    ore: {
      thanks: [
        "So that is what it looks like.",
        "Do put it somewhere that I shan't see it.",
        "How clever of you to find it all in the ground.",
      ],
      regrets: [
        "The scaffolding is becoming a feature.",
        "The architect has begun to sigh.",
        "We shall have to call it a ruin, and say that it was meant.",
      ],
    },
    salvage: {
      thanks: [
        "It goes! I shall take the credit.",
        "Previously owned, I suppose. Well, so is the title.",
        "It has stopped making the noise. I rather miss it.",
      ],
      regrets: [
        "We are telling people that we prefer it broken.",
        "A footman is having to do it by hand.",
        "We have put a fern in front of it.",
      ],
    },
    relic: {
      thanks: [
        "{thing}. Smaller than I remembered.",
        "{thing}! Now we can go back to quarrelling over it.",
        "I shall say that {thing} was never away.",
      ],
      regrets: [
        "We shall have {thing} painted out.",
        "I had already left {thing} to three people.",
        "There is a pale patch on the wall for {thing}.",
      ],
    },
    bounty: {
      thanks: [
        "{quarry} has given satisfaction.",
        "So much for {quarry}. Is there enough to mount?",
        "I shall send a wreath for {quarry}. A small one.",
      ],
      regrets: [
        "{quarry} lives, and I am laughed at.",
        "I am told that {quarry} is quite at home there.",
        "I had announced the death of {quarry}. In print.",
      ],
    },
    rescue: {
      thanks: [
        "{person} is home, and complaining. I find that I am glad.",
        "{person} is back, and the will must be put away again.",
        "We had ordered the black, but {person} is very welcome.",
      ],
      regrets: [
        "We are no longer expecting {person}.",
        "{person} always did leave without saying goodbye.",
        "I have had the door shut on the room that {person} used.",
      ],
    },
    pilgrim: {
      thanks: [
        "{person} was seen by all the right people.",
        "{person} arrived, and was very nearly devout.",
        "I hear that {person} had a better seat than the bishop.",
      ],
      regrets: [
        "The absence of {person} was remarked.",
        "{person} had a hat made.",
        "Our pew was empty, and the wrong people sat in it.",
      ],
    },
    survey: {
      thanks: [
        "So {system} is ghastly. It is good to be sure.",
        "I am glad to have {system} described. It saves going.",
        "So that is {system}. We may claim it anyway.",
      ],
      regrets: [
        "{system} remains a rumour in the deeds.",
        "I shall have the map of {system} filled in with cherubs.",
        "I cannot mortgage {system} without particulars.",
      ],
    },
    witness: {
      thanks: [
        "Punctual, were they? Breeding tells.",
        "You saw it? Then I shall say that I did.",
        "How gratifying. The heavens have read the programme.",
      ],
      regrets: [
        "The heavens called, and we were out.",
        "It went ahead without us, which I call forward.",
        "I had prepared a remark for the occasion.",
      ],
    },
    dig: {
      thanks: [
        "{thing}, after all this time. It needs a polish.",
        "{thing}. We always did bury the best things.",
        "So Grandmamma was not raving. {thing}!",
      ],
      regrets: [
        "{thing} is at least safe from my creditors.",
        "{thing} remains with the older branch of the family.",
        "I had cleared a plinth for {thing}.",
      ],
    },
    sounding: {
      thanks: [
        "{depth}. How very far down. I shall have it framed.",
        "{depth}. I had no idea that one owned so much.",
        "{depth}! Lower than my cousin has sunk.",
      ],
      regrets: [
        "I shall go on describing {mine} as promising.",
        "The shareholders will want an adjective for {mine}.",
        "{mine} remains a hole into which I put money.",
      ],
    },
    inquest: {
      thanks: [
        "Just as I thought. How very disagreeable.",
        "Both logs. Somebody will have to resign from a club.",
        "It is all here. I must decide whom to spare.",
      ],
      regrets: [
        "We shall have to blame the weather.",
        "The verdict will be that it was a pity.",
        "Without the logs I can only insinuate.",
      ],
    },
    envoy: {
      thanks: [
        "{person} conceded nothing, charmingly.",
        "{person} was insulted only twice. It is practically an alliance.",
        "They have signed, and {person} has kept the pen.",
      ],
      regrets: [
        "It will be taken as a snub, and I had not planned one.",
        "We shall have to be at war, or at least cool.",
        "{person} has been all that time in the sash.",
      ],
    },
  },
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
