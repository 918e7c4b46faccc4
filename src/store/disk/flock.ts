/** flock(2), which Bun doesn't wrap. The kernel drops such a lock however its process ends. */
import { dlopen, read } from "bun:ffi";
import { constants } from "node:os";

const OPERATIONS = { shared: 1, exclusive: 2 };
const WITHOUT_WAITING = 4;

const FLOCK = { args: ["i32", "i32"], returns: "i32" } as const;
const ERRNO = { args: [], returns: "ptr" } as const;

let library: ReturnType<typeof loadLibrary> | undefined;

function loadLibrary() {
  if (process.platform === "darwin") {
    const { symbols } = dlopen("/usr/lib/libSystem.B.dylib", { flock: FLOCK, __error: ERRNO });
    return { flock: symbols.flock, errno: symbols.__error() };
  }
  // musl answers to glibc's name too.
  const { symbols } = dlopen("libc.so.6", { flock: FLOCK, __errno_location: ERRNO });
  return { flock: symbols.flock, errno: symbols.__errno_location() };
}

/**
 * Locks an open file until it is closed, or returns false if someone else has it. A file system
 * that has no locks refuses nobody.
 */
export function tryFlock(file: number, mode: keyof typeof OPERATIONS): boolean {
  library ??= loadLibrary();
  const { flock, errno } = library;
  if (flock(file, OPERATIONS[mode] | WITHOUT_WAITING) === 0) return true;
  return errno !== null && read.i32(errno) !== constants.errno.EWOULDBLOCK;
}
