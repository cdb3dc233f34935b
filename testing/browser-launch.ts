import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { InkgateError } from "../src/kernel/index.ts";
import { type Browser, loadPlaywright } from "./optional-peers.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const QUIET = "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
/** Drawing in software gives the same pixels on every machine. */
const WEBGL = "--use-angle=swiftshader --enable-unsafe-swiftshader";
const WEBGPU =
  "--enable-unsafe-webgpu --enable-features=Vulkan --use-vulkan=swiftshader --use-webgpu-adapter=swiftshader";

export const GET_CHROMIUM =
  "Install it (`apt install chromium`, `brew install chromium`), or set INKGATE_CHROMIUM to the path of Chromium or Chrome.";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path in INKGATE_CHROMIUM, else the first Chromium on PATH. */
export function findChromium(env: Record<string, string | undefined> = process.env): string | undefined {
  const chosen = env.INKGATE_CHROMIUM;
  if (chosen && !isProgram(chosen)) {
    throw new InkgateError(`INKGATE_CHROMIUM is ${chosen}, which is not a program.`, GET_CHROMIUM);
  }
  const folders = env.PATH?.split(delimiter) ?? [];
  return chosen || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

export type LaunchOptions = { webgpu?: boolean | undefined; args?: readonly string[] | undefined };

export async function launchChromium({ webgpu, args = [] }: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new InkgateError("Chromium was not found.", GET_CHROMIUM);
  const { chromium } = await loadPlaywright().catch((cause: unknown) => {
    throw new InkgateError("Browser tests need Playwright.", "Run `npm install -D playwright-core`.", { cause });
  });
  const flags = [QUIET, WEBGL, ...(webgpu ? [WEBGPU] : [])].flatMap((group) => group.split(" "));
  return await chromium.launch({ executablePath, args: [...flags, ...args] });
}
