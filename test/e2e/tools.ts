import { test } from "bun:test";

/** A `test` that needs other people's programs. Where one is missing it is skipped, and says so. */
export function testWith(...tools) {
  const missing = tools.filter((tool) => !Bun.which(tool));
  if (missing.length === 0) return test;
  const skipped = (name) => {
    const notice = `${name} (skipped: ${missing.join(", ")} not installed)`;
    // Some of Bun's reporters only count what they skip.
    console.warn(notice);
    return notice;
  };
  const skip = (name, body) => test.skip(skipped(name), body);
  skip.each = (rows) => (name, body) => test.skip.each(rows)(skipped(name), body);
  return skip;
}
