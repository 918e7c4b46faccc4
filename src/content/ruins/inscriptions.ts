import type { Environment } from "../dungeons.ts";

/** A ruin has up to one of each, in this order from its stair. */
interface Inscriptions {
  /** By its builders. */
  dedications: readonly string[];
  /** On how to live with what is native to it. */
  warnings: readonly string[];
  /** By the last to leave, or by those who came after. */
  farewells: readonly string[];
  /** `{way}` is the bearing of a secret door. */
  hints: readonly string[];
}

// biome-ignore format: an inscription to a line
export const INSCRIPTIONS: Record<Environment, Inscriptions> = {
  desert: {
    dedications: [
      "Here the river was measured and shared out. Each house has a jar a day, and the measurer has the same.",
      "We dug down for shade, and found that someone had dug before us.",
      "Traveller, shake out your boots. Every grain you bring in, a child must carry out.",
      "The mirrors are to be turned at noon and dusted at dusk, so that the dead may have daylight.",
    ],
    warnings: [
      "The rams run straight and cannot turn. Be somewhere else when they arrive.",
      "Where you see one ram, look behind you for its mate.",
      "A drawing of a horned beast with its head down, and of a small figure taking one step to the side.",
    ],
    farewells: [
      "A column of water marks, each dated, each lower. The last is cut at the height of your ankle.",
      "We have gone to look for the rain. The key is under the third dune.",
      "The sand is at the second stair. The sand is at the fifth stair. We have moved the school upstairs.",
      "In grease pencil: Forty hours' digging to get in, and somebody has left the other door open.",
    ],
    hints: [
      "The tax was counted here. The rest was counted {way} of here, behind the wall.",
      "Sweep the {way} passages last. There is a wall there that sand runs under.",
    ],
  },
  forest: {
    dedications: [
      "One tree was planted in this court on the day it was finished. It is to be kept small.",
      "Seeds of nine worlds are kept here, dry and in the dark. On no account let in the rain.",
      "The gardeners built this for the gardeners. The owners may visit on feast days.",
      "Cut nothing that is in flower, and nothing that turns to watch you.",
    ],
    warnings: [
      "Pruning only encourages the vine. Burn the stump.",
      "If it has you by the leg, do not pull. Cut, then burn, then go and sit down.",
      "The vine is slower than a walking child. We have lost only those who stopped to look.",
    ],
    farewells: [
      "We cleared the east hall on first-day. By third-day it had the east hall back, and the ladder.",
      "The roof has gone. It is much better. We should have let it in years ago.",
      "A list of forty names. Roots have grown along the letters, and spell them still.",
      "On a survey tag, wired to the stone: Returned after one season. Could not find our own camp.",
    ],
    hints: [
      "The best seed is walled up {way} of here. The roots have found the crack, and so may you.",
      "Go {way}, to where the ferns nod and there is no wind.",
    ],
  },
  underwater: {
    dedications: [
      "This keep stands forty spans above the highest tide ever known.",
      "Ring once for the ferry and twice for the pumps. Do not ring three times.",
      "Raised against raiders from the sea. Nobody had thought of the sea.",
      "The harbour dues: a coin for a sail, two for an engine, and nothing for those washed up.",
    ],
    warnings: [
      "The jellies come through the stones as water does. Never touch one, even with a stick.",
      "No door keeps out a sting-jelly. Walk away, turn round, and shoot.",
      "Bathers are reminded that the pink lights that move are not coral.",
    ],
    farewells: [
      "The pumps held for two hundred years. We would like that remembered, rather than today.",
      "Fish in the chapel this morning. They were quieter than the usual congregation.",
      "The last boat takes eleven. We are twelve, and I have always liked it here.",
      "Scratched with a knife: Air for ten more minutes. It is just round the next corner.",
    ],
    hints: [
      "One room was built to stay dry. It is {way} of here, and we made its door look like the wall.",
      "Drop a straw on the ebb and follow it {way}. It will stop at a wall. Do not.",
    ],
  },
  temple: {
    dedications: [
      "We set this door toward a star. When the star has moved, you will know how long it has been.",
      "Built by those who counted the wanderers, for whoever finds that we were one short.",
      "Leave your shadow at the porch. It will be kept for you.",
      "There is no air here, and so no prayer has ever been overheard.",
      "Each stone was carried from a different world. The mason asks that you do not ask which.",
    ],
    warnings: [
      "The vergers take one step to a pilgrim's two, so that nobody need be hurried.",
      "Nothing thrown has ever marked a verger. The one with the cracked head met a hammer.",
      "The vergers were told to let nobody in after the bell. The bell has been rung.",
    ],
    farewells: [
      "The conjunction came on the day foretold, and nothing happened. We are checking our figures.",
      "I have kept the hours alone for nineteen years. I sing both sides of the responses.",
      "It answered. We are all going outside to look.",
      "In chalk: Took the candlesticks. Brought them back. Sorry. Please stop.",
      "A table of eclipses, correct to this year. It ends next spring, with room to spare on the stone.",
    ],
    hints: [
      "The people bow to the altar. The priests, you will notice, bow a little to the {way}.",
      "What is shown is for the faithful. What is kept lies {way} of here, behind plain stone.",
      "Walk {way} with a candle, and knock where the flame leans.",
    ],
  },
  mountain: {
    dedications: [
      "First gallery, opened by hand. The names below are of those who opened it, and then of the hands.",
      "What is laid in this ice will keep. Label it clearly.",
      "Above you is a mile of mountain. It has been asked, and does not mind.",
      "We came for one winter. This stone marks the ninetieth, and we are told it is the same one.",
      "Speak low in the long gallery. The roof is listening for an excuse.",
    ],
    warnings: [
      "If your lamp sinks and the oil is good, it is moths. Put your back to the rock.",
      "A rime moth wants only to be warm. Oblige it, with a torch.",
      "Kill every moth. One is enough to keep you in the dark.",
    ],
    farewells: [
      "We have burnt the props, the bunks and the ledgers. The ledgers gave the most satisfaction.",
      "Struck something at the ninth level that struck back. Closed for the season.",
      "It is not so cold now. We are all going to have a short sleep.",
      "In paint: Claimed for the company. Under it, in other paint: They can have it.",
      "A child's height, marked each year for eleven years. The frost has reached the sixth.",
    ],
    hints: [
      "The foreman's share is {way} of here. He walled it up himself, and he was no mason.",
      "To the {way} there is a rock face where the frost is combed all one way. Something breathes through it.",
      "The plans show solid rock {way} of this stone. I drew the plans.",
    ],
  },
  ember: {
    dedications: [
      "This fire was not lit by us, and will not be put out by us. We only rent it.",
      "Here were cast the keels of the first ships. The moulds are to be left warm.",
      "Apprentices walk on the black, and never on the red. There is no second lesson.",
      "The mountain gives the heat for nothing. Remember that it has not said why.",
    ],
    warnings: [
      "A newt spits once and must go back for more. That is your moment.",
      "Do not take a torch to the newts. They think it is kindness.",
      "Newts in the quench trough again. Use a spike, or anything that shoots one.",
    ],
    farewells: [
      "The channel has risen a finger a day since the feast. We have just time to finish the bell.",
      "Last pour. It came out perfect, and there is nobody to send it to.",
      "The lower half of this stone has run like wax. The upper half says that there is no cause for alarm.",
      "Burnt in with a cutter: Boots are good for about an hour. Ask me how I know.",
    ],
    hints: [
      "Masterpieces cool in the room to the {way}. Masters know which wall.",
      "Go {way}, and lay your hand on the walls. One of them is cold.",
    ],
  },
};
