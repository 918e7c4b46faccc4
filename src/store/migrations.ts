/** How a save from an earlier version is brought up to this one. */

type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/**
 * The first entry turns version 1 into version 2, and so on. Adding an entry raises the version.
 * A new field whose schema has a default needs none.
 */
const MIGRATIONS: readonly Migration[] = [];

export const SAVE_VERSION = MIGRATIONS.length + 1;

/** A migration is given JSON that nothing has checked; if it throws, the save counts as damaged. */
export function migrated(save: Record<string, unknown>, version: number): Record<string, unknown> {
  return MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), save);
}
