import type { Trades } from "../voice.ts";

export const CANT_TRADES: Trades = {
  roles: {
    keeper: [
      "I keep the shop and the shop's fire. The fire does better.",
      "Trade at the counter, friend. That is the bit that has been blessed.",
      "An honest price, and a verse with every purchase. The verse can't be refused.",
      "I was on the hammers until my ears went. Now I can't hear haggling.",
    ],
    stallholder: [
      "Dumplings! Hot as judgement, and nearly as heavy.",
      "Wicks, flints, tinder. You will never need them, please Furnace, but think if you did.",
      "Saints' rivets, each from the true boiler. It was a large boiler.",
      "Ear wax, best quality. Hear the hymn and not the hammer.",
      "Eyebrows! Real hair, all shades. Nobody need know.",
      "Hymn sheets, fireproof. Last year's were a lesson to us.",
      "Chestnuts, roasted on a flame nine generations old. The chestnuts are newer.",
    ],
    guard: [
      "Any water on you, above a pint? Any sand, blankets or foam?",
      "I watch for fires. If I see one going out, I blow the whistle.",
      "No running, no dousing, and no whistling in a different key.",
      "This plate was my mother's. The dent is where she made her point.",
      "We had a man in for loitering. He said he was thinking, but he couldn't show us any.",
      "It is a sin to strike a brother, so the stick does it with a spark.",
      "All's well and all's lit. I say that every hour; you may as well have one.",
    ],
    worker: [
      "Can't stop. Verse forty, and the rivet is hot.",
      "This valve and I took our vows on the same day. It has kept them better.",
      "Cherry red to bend, straw yellow to cut, white to call the almoner.",
      "Twelve hours on, and then choir. It is the choir that does your back in.",
      "Hear that knock? She wants the evening psalm, and a new gasket.",
      "I have made the same bolt for nineteen years. I think I am getting close.",
      "The work goes on. I checked, the day I was off sick, and was a bit hurt.",
    ],
    priest: [
      "Fuel, air and heat. Take away one and see what your theology is worth.",
      "Confess, and be annealed. It takes about as long.",
      "We do not worship the fire. We keep it company, and do as it says.",
      "Your engine has carried you all this way. When did you last thank it?",
      "All things cool. Our whole doctrine is: not yet.",
    ],
    noble: [
      "I began at the shovel, like everyone. It was a silver one, and a short morning.",
      "I own six furnaces. That is, I serve them, and they are grateful quarterly.",
      "Our hearth is eleventh in direct descent from the Mother. Next door's is by a match.",
      "My pew is so near the flame that I go through two hats a year.",
      "Wealth is only heat that has not yet escaped. I am well lagged.",
    ],
    ruler: [
      "I give the note each morning. If I have a cold, the whole of {city} is flat.",
      "{population} on {world}, and fuel for ninety days. It has always been ninety. I still count.",
      "I take one shift a week at the shovel. They put back what I did afterwards.",
      "You bring cold things out of the dark to be melted. That is holy work; don't expect extra for it.",
      "A city is a boiler. I listen for the knock, and now and then I let something off.",
      "The chair is iron, and over the flue. No Precentor has ever held a long meeting.",
    ],
    drinker: [
      "I am not drunk. I am being quenched.",
      "They put a hot poker in the ale. It is the poker I come for.",
      "We sing the same hymns here, but with the other words.",
      "Eight hours of smoke in this throat. I am only sweeping the flue.",
      "One for the fire, one for the stoker. The fire is not thirsty, so I help.",
    ],
    bather: [
      "Third rinse. I have found a tattoo I had forgotten.",
      "Hot room, cold plunge, hot room. It is how you would treat any good chisel.",
      "I did not know my own brother in here. He is ginger, it turns out.",
      "This water cooled the rolling mill an hour ago. You can feel the good in it.",
    ],
    gardener: [
      "Ash, bone and patience. It is just a very slow foundry.",
      "I sing to the leeks. They are not saved, but they are straight.",
      "A plant is sunfire, put by for later. That is how I squared it with the deacon.",
      "I was sent here for dropping a ladle. Don't tell them I like it.",
    ],
    householder: [
      "Come in, and greet the stove first.",
      "That fire is older than the house. We built round it.",
      "You can't have that chair. It is for whoever is sitting up with the coals.",
      "Wipe your feet. Not off; just spread it evenly.",
      "My husband is on the other shift. I hear he has grown a beard.",
    ],
  },
  greetings: {
    broker: [
      "Tip it in. The furnace is hungry.",
      "Ore is iron that has not heard the call. Let's see it.",
      "Full weight given, as we hope to be weighed.",
    ],
    doctor: [
      "Burn, crush or deafness? Speak up.",
      "You are cracked, not scrap. Come here.",
      "Flesh is a poor material, but I stock patches.",
    ],
    scholar: [
      "On the bench with it. Let us hear its note.",
      "Somebody made that. Let us find out what for.",
      "If it ticks, say so now.",
    ],
    tavern: [
      "Off shift? Then come and be quenched.",
      "Oil the choir and it will sing you something.",
      "Sit by the fire. Everything here is by the fire.",
    ],
    shipyard: [
      "I heard you land. She is a quarter tone flat.",
      "Feed her, and she will carry you.",
      "Fuel, racks, tanks. The blessing is thrown in.",
    ],
    armourer: [
      "Tools, for work that fights back.",
      "All proved by fire. Some of it twice.",
      "Plate for the body. See a priest about the rest.",
    ],
  },
};
