/** Finding that stdout's reader has gone, when there is nothing to write. Only poll(2) can. */
import { dlopen } from "bun:ffi";
import { ifPossible } from "../../store/disk/files.ts";
import { DESCRIPTORS } from "./descriptors.ts";

const C_LIBRARY = process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6";
const POLL = { out: 0x4, error: 0x8, hangUp: 0x10 };

const library = ifPossible(() =>
  dlopen(C_LIBRARY, { poll: { args: ["ptr", "u32", "i32"], returns: "i32" } }),
);

/** Where the system can't be asked, the answer is no. */
export function hasReaderGone(): boolean {
  // A `struct pollfd`: the descriptor, then 16 bits of events wanted and 16 of those that came.
  const request = Int32Array.of(DESCRIPTORS.stdout, 0);
  const events = new Int16Array(request.buffer, Int32Array.BYTES_PER_ELEMENT);
  events[0] = POLL.out;
  library?.symbols.poll(request, 1, 0);
  return ((events[1] ?? 0) & (POLL.error | POLL.hangUp)) !== 0;
}
