import { constants, setPriority } from "node:os";
import { sep } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";

export type Job = { readonly folder: string; readonly signal: AbortSignal; readonly input?: object };

/**
 * Runs a script that loads the game, and gives the JSON that it prints. Each run is a process of its own, so it sees
 * the newest files, holds up neither the page nor the server, and can be ended at once.
 */
export async function runChild<Result>(script: string, args: readonly string[], job: Job): Promise<Result> {
  const child = Bun.spawn([process.execPath, "--no-install", "--jsx-import-source=inkgate", script, ...args], {
    cwd: job.folder,
    stdin: new Blob([JSON.stringify(job.input ?? null)]),
    stderr: "pipe",
    signal: job.signal,
    killSignal: "SIGKILL",
  });
  try {
    setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, or the server runs at a lower priority still.
  }
  const [output, complaints] = await Promise.all([
    new Response(child.stdout).text(),
    new Response(child.stderr).text(),
    child.exited,
  ]);
  const last = output.trimEnd().split("\n").at(-1) ?? "";
  if (!last.startsWith("{")) {
    throw new InkgateError(`The game could not be examined. ${complaints.slice(-2000)}`.trim(), "Mend that, and save.");
  }
  const result = JSON.parse(last);
  if (typeof result.error === "string") throw new Error(result.error.replaceAll(job.folder + sep, ""));
  return result;
}
