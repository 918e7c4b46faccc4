/** One line on stderr's terminal that is written over and over. */
const ERASE_LINE = "\r\x1b[K";

let isShown = false;

/**
 * The cursor is left at the start of the line, so that whatever else reaches the terminal, such as
 * the shell's prompt after an interrupt, starts where it should.
 */
export function showStatus(text: string): void {
  const room = (process.stderr.columns || Number.POSITIVE_INFINITY) - 1;
  process.stderr.write(`${ERASE_LINE}${text.slice(0, room)}\r`);
  isShown = true;
}

export function clearStatus(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}
