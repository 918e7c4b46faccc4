import type { Trades } from "../voice.ts";

export const QAARI_TRADES: Trades = {
  roles: {
    keeper: [
      "The shop was my mother's, and so were its creditors.",
      "I open when the morning star clears that lintel. Some months I hardly open.",
      "Business is at the counter. Here, I am only thirsty.",
      "I give credit to anyone whose grandparents I can find.",
    ],
    stallholder: [
      "Dates! Dried under a fortunate sky, by people with clean hands.",
      "Dew, this morning's, from a north wall. Smell it, at least.",
      "Veils, double weave. Keep your breath and use it again.",
      "Last year's almanacs, half price. Most of it still happened.",
      "I can't sell today. My planet is behind something.",
      "Salt, to make you thirsty. My brother has the next stall, with the water.",
      "Star charts for the newborn. I have some lucky ones left, if you can be vague about the hour.",
    ],
    guard: [
      "Knives may be carried. Drills, taps and lengths of hose must be declared.",
      "I have stood over this spot for six years. There is a pipe under it.",
      "Murder we can usually settle. Siphoning goes to the Wellkeeper.",
      "The night watch is the one we fight for. You get the whole sky, and nobody asks the way.",
      "The sergeant has read that there will be a riot on the ninth. We are all rather looking forward to it.",
      "Move along. You are standing in shade that belongs to somebody.",
      "I knew him for a thief at once. He sloshed.",
    ],
    worker: [
      "I am paid four cups a day and sweat three.",
      "Glaze inside and out. A jar that breathes is a jar that steals.",
      "Sixty metres we bored, and struck a pipe. Ours.",
      "I mend dew nets. The spiders do it better, but they won't be told where.",
      "The foreman will not start a job under a waning moon. I have no complaint.",
      "Put your ear to this. That tick is a drop, going somewhere it should not.",
      "My father greased this pump, and his mother. It has never been off long enough to see how it works.",
    ],
    priest: [
      "The sky is a ledger. We do not write in it; we only read out the arrears.",
      "I foretold my own ordination. It was held to be in poor taste.",
      "You have crossed so many skies that your fate must have trouble forwarding things.",
      "An eclipse is one body standing surety for another. It never lasts.",
      "Bring me your birth hour and a cup. I can do something with either.",
    ],
    noble: [
      "My family has not been thirsty for nine generations. We have a tutor in to describe it.",
      "Half this city owes me water. I should be ruined if they paid.",
      "I keep a fish. You may tell people.",
      "We had our daughter's birth delayed two days, for the sake of a better ascendant.",
      "I take a bath every year, whether there are guests to see it or not.",
    ],
    ruler: [
      "I hold the key to the cistern. All the rest is cushions.",
      "{population} people on {world}, and each wakes thirsty. That is my whole policy.",
      "You have drunk our water, so you are in our debt, so you are one of us. Welcome to {city}.",
      "I drink last in this city. It is the law, and it does concentrate the mind.",
      "My readers agree that I shall die in office. They differ about the week.",
      "Each night they bring me the depth of the great well. I have learned to read it in their walk.",
    ],
    drinker: [
      "This is not drinking. I am moving a debt from the jug to myself.",
      "Date wine is one part water in five. I come for that part.",
      "I can see twice as many stars as the priests can.",
      "Whoever spills buys the round. Watch how still everybody sits.",
      "The almanac said to avoid journeys, so I have not gone home.",
    ],
    bather: [
      "Sand first, then oil, then steam. The water is only for looking at.",
      "They weigh you going in and coming out, and charge for the difference.",
      "I saved two years for this. Please do not make waves.",
      "This water has been in the city longer than my family. We have probably met.",
    ],
    gardener: [
      "One spoon to each root, at dusk. I know which of them are lying.",
      "Mint is a thief, but one forgives it.",
      "I talk to the melons. It is the damp breath that they like.",
      "That lime has drunk more than both my children, and done more with it.",
    ],
    householder: [
      "You are under my roof, so there is a cup for you. It is the small one.",
      "Shut the door, you are letting the damp out.",
      "The hole in the ceiling is meant. It is for my mother's star.",
      "The knots on that cord are what we owe. The short cord is what we are owed.",
      "Stay three days and I may not ask your name. On the fourth there is a rota.",
    ],
  },
  greetings: {
    broker: [
      "Put it on the pan. The scale has no cousins.",
      "Stones from the sky. Let us see what they owe you.",
      "Drink first, then we weigh.",
    ],
    doctor: [
      "Show me your tongue. As I thought.",
      "You have been leaking. That is wasteful.",
      "The sky says you will live. I sell the details.",
    ],
    scholar: [
      "Set it down gently. It has waited longer than you.",
      "Everything was made under some star. Let us ask which.",
      "I read skies, scripts and dents.",
    ],
    tavern: [
      "The water is a gift. The rest is not.",
      "Sit. News goes down better wet.",
      "Wet the room's throat and it will talk.",
    ],
    shipyard: [
      "A ship is a jar with ambitions. How is yours?",
      "Fill her now. The lanes have no wells.",
      "A fair hour for fitting. I checked.",
    ],
    armourer: [
      "Keep your water inside you. I have things that help.",
      "Edges on the left, veils on the right.",
      "Some debts are collected in person. Choose.",
    ],
  },
};
