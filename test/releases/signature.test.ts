import { expect, test } from "bun:test";
import { signatureFault } from "../../scripts/releases/signature.ts";

const PAGE = 4096;
const CODE_SIZE = 2 * PAGE + 16;
const DIRECTORY = CODE_SIZE + 20;
const SIGNATURE_SIZE = 20 + 40 + 3 * 32;

function words(order, values) {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [at, value] of values.entries()) bytes[`writeUInt32${order}`](value, 4 * at);
  return bytes;
}

/** Two pages and a bit: a header, a command that doesn't matter, and the one for the signature. */
function signed() {
  const code = Buffer.alloc(CODE_SIZE, "code");
  const header = [0xfeedfacf, 0, 0, 2, 2, 24, 0, 0];
  words("LE", [...header, 0x1b, 8, 0x1d, 16, CODE_SIZE, SIGNATURE_SIZE]).copy(code);
  const pages = [0, 1, 2].map((page) => code.subarray(page * PAGE, (page + 1) * PAGE));
  return Buffer.concat([
    code,
    words("BE", [0xfade0cc0, SIGNATURE_SIZE, 1, 0, 20]),
    words("BE", [0xfade0c02, SIGNATURE_SIZE - 20, 0x20400, 2, 40, 0, 0, 3, CODE_SIZE, 0x2002000c]),
    ...pages.map((page) => Bun.SHA256.hash(page)),
  ]);
}

test("a file that is as it was signed has no fault", () => {
  expect(signatureFault(signed())).toBeUndefined();
});

test.each([
  [0, "it isn't a 64-bit Mach-O file"],
  [16, "it isn't signed"],
  [100, "page 0 isn't as it was signed"],
  [CODE_SIZE - 1, "page 2 isn't as it was signed"],
  [DIRECTORY, "its signature has no code directory"],
  [DIRECTORY + 15, "its signature isn't ad hoc"],
  [DIRECTORY + 31, "its signature doesn't cover the whole file"],
  [DIRECTORY + 35, "its signature doesn't cover the whole file"],
  [DIRECTORY + 37, "its hashes aren't SHA-256"],
])("with byte %d spoilt, %s", (at, fault) => {
  const file = signed();
  file[at] ^= 2;
  expect(signatureFault(file)).toBe(fault);
});

test("nothing may follow the signature", () => {
  expect(signatureFault(Buffer.concat([signed(), Buffer.from("more")]))).toMatch(/doesn't end/);
});
