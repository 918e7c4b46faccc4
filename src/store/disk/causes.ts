/** The operating system's errors, in a player's words. */

const FILE_IN_THE_WAY = "a file is where its folder should be";
const FOLDER_IN_THE_WAY = "a folder is in its way";
const DENIED = "permission is denied";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: DENIED,
  EDQUOT: "your disk quota is used up",
  EEXIST: FILE_IN_THE_WAY,
  EFBIG: "it is over the limit on file size",
  EIO: "the disk reported a fault",
  EISDIR: FOLDER_IN_THE_WAY,
  ELOOP: "it is a link that leads in a circle",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "it or its folder is missing",
  ENOSPC: "the disk is full",
  ENOTDIR: FILE_IN_THE_WAY,
  EPERM: DENIED,
  EROFS: "the disk is read-only",
  ERR_FS_EISDIR: FOLDER_IN_THE_WAY,
};

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Whether an error says that there is nothing at a path. */
export function isAbsence(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** Whether an error says that a folder has yet to be made, and that no file is in its place. */
export function isUnmade(error: unknown): boolean {
  return codeOf(error) === "ENOENT";
}

/** Whether an error is the fault of a file's folder, rather than of the file. */
export function isOfFolder(error: unknown): boolean {
  const wasMaking = error instanceof Error && "syscall" in error && error.syscall === "mkdir";
  return wasMaking || codeOf(error) === "ENOTDIR";
}

/** Whether deleting something might let a write that failed go through. */
export function isLackOfRoom(error: unknown): boolean {
  return codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";
}

/** A clause to follow a colon: "the disk is full". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** A sentence for what has been lost, and why: "No recording was kept: the disk is full." */
export function lossBy(error: unknown, loss: string): string {
  return `${loss}: ${causeOf(error).replace(/\.$/, "")}.`;
}
