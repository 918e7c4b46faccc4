import { type Command, readOptions } from "../command.ts";
import { switchOption } from "../options.ts";

const OPTIONS = { json: switchOption("--json", "print the findings as JSON") };

export const DOCTOR: Command = {
  name: "doctor",
  summary: "What your terminal can do, where your files are, and a fix for each shortfall",
  options: Object.values(OPTIONS),
  examples: [
    { call: "doctor", about: "When the game looks or feels wrong" },
    { call: "doctor > report.txt", about: "For a bug report" },
  ],
  run: async (typedFor) => (await import("./doctor.ts")).doctor(readOptions(OPTIONS, typedFor)),
};
