import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Shows a URL in the system's browser, and calls `onFailure` if there is none. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", onFailure)
    .on("exit", (code) => code && onFailure())
    .unref();
}
