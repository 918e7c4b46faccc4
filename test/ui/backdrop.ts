/** A scene that only writes its title, for others to be opened over. */
export const backdrop = (title) => ({
  title,
  keys: {},
  act() {},
  draw: (screen) => screen.write(0, 0, title, 0xffffff),
});
