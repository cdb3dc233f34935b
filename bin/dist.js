// Writes dist/, the JavaScript and types of the package, while it is packed or installed from git.
// A checkout has none, so that `inkgate` means the source there and can never be out of date.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const dist = inRoot("dist");
const step = process.argv[2];
// npm runs `prepare` on every install, and no other script on the clone that it makes in its cache of a git URL.
const clonedByNpm = dist.includes("_cacache") && !existsSync(dist);

if (step !== "prepare") rmSync(dist, { recursive: true, force: true });
if (step === "prepack" || (step === "prepare" && clonedByNpm)) {
  const args = [inRoot("node_modules/typescript/bin/tsc"), "--project", inRoot("tsconfig.build.json")];
  process.exitCode = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] }).status ?? 1;
}
