#!/usr/bin/env node
// The command line runs on Bun. Under Node, this starts the Bun that the package depends on.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const main = fileURLToPath(new URL("../tools/cli/main.ts", import.meta.url));
/** Left to itself, Bun downloads what a game outside a project imports, and takes JSX to be React's. */
const FLAGS = ["--no-install", "--jsx-import-source=inkgate"];

/** Bun's install script moves the program out of its platform's package, where it stays if scripts are turned off. */
function findBun() {
  const manifest = createRequire(import.meta.url).resolve("bun/package.json");
  const require = createRequire(manifest);
  const program = process.platform === "win32" ? "bun.exe" : "bun";
  const unmoved = Object.keys(require(manifest).optionalDependencies).flatMap((name) =>
    require.resolve.paths(name).map((folder) => join(folder, name, "bin", program)),
  );
  return unmoved.find(existsSync) ?? join(dirname(manifest), require(manifest).bin.bun);
}

function fail(error) {
  console.error(
    `Bun could not be started: ${error.message.split("\n")[0]}\n  Install the packages again, with the optional ones.`,
  );
  process.exit(2);
}

process.once("uncaughtException", fail);
const program = process.versions.bun ? process.execPath : findBun();
const child = spawn(program, [...FLAGS, main, ...process.argv.slice(2)], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
