/** A tiny game that takes half of its rules from each of the built-in ones. */
export const MIXED = {
  name: "belfry",
  files: {
    "init.cfg": `
      title The Belfry
      combat d20  armour_class softens  time energy  sight rooms  hearing sounds
      doors hinged  stairs paired  levels kept  diagonals clear  hunger stomach
      climbing with_prize  pickup explicit  victory foe  score gold
      naming asked  keys rogue  screen panels  item_tries 2
      kit weapon mallet equipped
      spell chime  letter c  cost 2  on_cast magic_mapping
      spell hush   letter a  cost 3  on_cast become shielded 6`,
    "cre.cfg": `
      human ringer  dsp @ white  stats 90 1d2 8 2 2 12  mp 10
      normal rat    dsp r gray   stats 2d2 1d2 1d3 1 0 9  traits mean
      normal Clapper  dsp C gold  stats 30 1d4 2 1 1 10  foe  kit potion tea`,
    "item.cfg": `
      weapon mallet  damage 2d4  to_hit 1d3  to_damage 2..4
      potion tea     on_quaff heal
      gold gold`,
    "lvl.cfg": `
      branch yard   ltype town   size 40 20  num_monsters 0  color white
                    floor olive  wall tan
      branch tower  ltype rooms  levels 2  size 40 20  num_monsters 2  color red  name Bell Tower
      branch crypt  ltype caves  size 40 20  num_monsters 1  lava 100%  color blue  boss Clapper
      branch knot   ltype labyrinth  size 40 20  num_monsters 0  is_portal  doesn't_map_out
      conn yard tower 1 1
      conn tower crypt 2 1
      conn yard knot 1 1`,
  },
};
