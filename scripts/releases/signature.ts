/**
 * Checks a macOS executable's ad-hoc signature on any machine. Such a signature is only a "code
 * directory": a hash of each page of the file, up to where the signature itself starts. The layouts
 * are those of Apple's <mach-o/loader.h> (little-endian) and <kern/cs_blobs.h> (big-endian).
 */
import { createHash } from "node:crypto";

const MACH_O = { magic: 0xfeedfacf, commandCount: 16, firstCommand: 32 };
const COMMAND = { codeSignature: 0x1d, size: 4, dataOffset: 8, dataSize: 12 };
const SIGNATURE = { magic: 0xfade0cc0, blobCount: 8, firstEntry: 12, entrySize: 8, blobOffset: 4 };
const DIRECTORY = {
  magic: 0xfade0c02,
  flags: 12,
  hashOffset: 16,
  pageCount: 28,
  codeLimit: 32,
  hashType: 37,
  pageShift: 39,
};
const AD_HOC = 0x2;
const SHA_256 = { type: 2, size: 32 };

/** What is wrong with the signature, if anything is. */
export function signatureFault(file: Buffer): string | undefined {
  if (file.readUInt32LE(0) !== MACH_O.magic) return "it isn't a 64-bit Mach-O file";
  const command = signatureCommand(file);
  if (!command) return "it isn't signed";
  const start = command.readUInt32LE(COMMAND.dataOffset);
  if (start + command.readUInt32LE(COMMAND.dataSize) !== file.length) {
    return "its signature doesn't end where the file does";
  }
  const directory = codeDirectory(file.subarray(start));
  if (!directory) return "its signature has no code directory";
  if (!(directory.readUInt32BE(DIRECTORY.flags) & AD_HOC)) return "its signature isn't ad hoc";
  return hashFault(file.subarray(0, start), directory);
}

function signatureCommand(file: Buffer): Buffer | undefined {
  let command = file.subarray(MACH_O.firstCommand);
  for (let left = file.readUInt32LE(MACH_O.commandCount); left > 0; left--) {
    if (command.readUInt32LE(0) === COMMAND.codeSignature) return command;
    command = command.subarray(command.readUInt32LE(COMMAND.size));
  }
  return undefined;
}

function codeDirectory(signature: Buffer): Buffer | undefined {
  if (signature.readUInt32BE(0) !== SIGNATURE.magic) return undefined;
  for (let index = 0; index < signature.readUInt32BE(SIGNATURE.blobCount); index++) {
    const entry = SIGNATURE.firstEntry + index * SIGNATURE.entrySize;
    const blob = signature.subarray(signature.readUInt32BE(entry + SIGNATURE.blobOffset));
    if (blob.readUInt32BE(0) === DIRECTORY.magic) return blob;
  }
  return undefined;
}

function hashFault(code: Buffer, directory: Buffer): string | undefined {
  if (directory.readUInt8(DIRECTORY.hashType) !== SHA_256.type) return "its hashes aren't SHA-256";
  const pageSize = 1 << directory.readUInt8(DIRECTORY.pageShift);
  const pageCount = directory.readUInt32BE(DIRECTORY.pageCount);
  const codeLimit = directory.readUInt32BE(DIRECTORY.codeLimit);
  if (codeLimit !== code.length || pageCount !== Math.ceil(code.length / pageSize)) {
    return "its signature doesn't cover the whole file";
  }
  const hashes = directory.subarray(directory.readUInt32BE(DIRECTORY.hashOffset));
  for (let page = 0; page < pageCount; page++) {
    const hash = createHash("sha256")
      .update(slot(code, page, pageSize))
      .digest();
    if (!hash.equals(slot(hashes, page, SHA_256.size)))
      return `page ${page} isn't as it was signed`;
  }
  return undefined;
}

function slot(bytes: Buffer, index: number, size: number): Buffer {
  return bytes.subarray(index * size, (index + 1) * size);
}
