/** The ways in which this machine can run a target's executable. */
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../../scripts/releases/run.ts";

const MUSL = "/lib/ld-musl-x86_64.so.1";
const ARM_LIBRARIES = "/usr/aarch64-linux-gnu";

/** The three things that GCC's C++ library wants of glibc, and that musl hasn't got. Each is inert. */
const GLIBC_EXTRAS = `
char __libc_single_threaded = 0;
int _dl_find_object() { return -1; }
int __cxa_thread_atexit_impl() { return 0; }
`;

const isLinux = process.platform === "linux";
const isMusl = existsSync("/etc/alpine-release");

/**
 * Each has a `name`, and either `launcher(executable)` or what it `needs` that isn't here. A target
 * counts as tried without one that `isExtra`.
 */
export function machinesFor(target) {
  if (target.platform === "darwin") return [mac(target)];
  if (target.name === "linux-x64-musl") return [musl()];
  const isNative = isLinux && !isMusl && target.arch === process.arch;
  if (target.arch === "arm64") return [isNative ? natively() : emulatedArm()];
  return isNative ? [natively(), oldestX64()] : [{ name: "natively", needs: "x64 with glibc" }];
}

function natively() {
  return { name: "natively", launcher: (executable) => ({ command: [executable] }) };
}

function mac({ arch }) {
  if (process.platform !== "darwin") return { name: "natively", needs: "a Mac" };
  if (arch === process.arch) return natively();
  const { success } = Bun.spawnSync(["arch", "-x86_64", "/usr/bin/true"]);
  if (arch === "x64" && success) return { ...natively(), name: "under Rosetta" };
  return { name: "natively", needs: arch === "x64" ? "Rosetta" : "Apple silicon" };
}

function emulatedArm() {
  const name = "under qemu";
  if (!existsSync(ARM_LIBRARIES)) return { name, needs: "libc6-arm64-cross" };
  return emulated(name, "qemu-aarch64", ["-L", ARM_LIBRARIES]);
}

/** The oldest processor that Bun supports, which has neither AVX nor FMA. */
function oldestX64() {
  return { ...emulated("as a Nehalem", "qemu-x86_64", ["-cpu", "Nehalem"]), isExtra: true };
}

function emulated(name, emulator, options) {
  const path = Bun.which(emulator);
  if (!path) return { name, needs: "qemu-user" };
  const launcher = (executable) => ({ command: [path, ...options, executable] });
  return { name, launcher, isEmulated: true };
}

function musl() {
  const name = "on musl";
  if (process.arch !== "x64" || !existsSync(MUSL)) return { name, needs: "x64 with musl" };
  if (isMusl) return natively();
  if (!Bun.which("g++")) return { name, needs: "g++" };
  return {
    name,
    launcher: (executable) => ({
      command: [executable],
      env: { LD_LIBRARY_PATH: linkCppLibrary(executable) },
    }),
  };
}

/**
 * Debian has musl, but no libstdc++ for it. This makes one beside the executable, from just those
 * parts of GCC's static library that the executable calls, and gives its folder.
 */
function linkCppLibrary(executable) {
  const cwd = dirname(executable);
  const imports = `${run(["nm", "--dynamic", "--undefined-only", executable])}`;
  const symbols = imports.match(/(?<= U )(_Z|__cxa_|__once)\w+/g);
  writeFileSync(join(cwd, "extras.c"), GLIBC_EXTRAS);
  writeFileSync(join(cwd, "exports"), `{ global: ${symbols.join("; ")}; local: *; };`);
  const options = "-shared -fPIC -nodefaultlibs -Wl,--gc-sections,--version-script=exports";
  const inputs = "extras.c -l:libstdc++.a -l:libgcc_eh.a -lgcc";
  const wanted = symbols.flatMap((symbol) => ["-u", symbol]);
  run(["gcc", "-o", "libstdc++.so.6", ...wanted, ...`${options} ${inputs}`.split(" ")], { cwd });
  return cwd;
}
