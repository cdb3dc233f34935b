import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Browser } from "playwright-core";
import sharp from "sharp";
import { launchChromium } from "../testing/browser-launch.ts";
import { serveGame } from "../tools/dev/server.ts";
import { dice } from "./estate.ts";
import { percentile, type Row, timed } from "./measure.ts";

const ROOT = join(import.meta.dir, "..");
const ROOMS = 100;
const rooms = Array.from({ length: ROOMS }, (_, n) => n);
const median = (values: readonly number[]): number => percentile(values, 0.5);

function write(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

function run(folder: string, ...command: string[]): void {
  const { success, stdout, stderr } = Bun.spawnSync(command, { cwd: folder });
  if (!success) throw new Error(`${command.join(" ")} failed: ${stdout}${stderr}`);
}
const inkgate = (folder: string, ...args: string[]): void =>
  run(folder, process.execPath, join(ROOT, "bin/inkgate.js"), ...args);

async function medianSeconds(work: () => void): Promise<number> {
  return median([await timed(work), await timed(work), await timed(work)]) / 1000;
}

/** The scripts and wasm that the browser fetches until the game has shown its first scene and line. */
async function download(browser: Browser, folder: string): Promise<number> {
  inkgate(folder, "build", join(ROOT, "examples/cloak/game.ts"), "--out", "cloak");
  const fetched = new Set<string>();
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch({ url }) {
      const file = join(folder, "cloak", new URL(url).pathname.slice(1) || "index.html");
      if (/\.(js|wasm|html)$/.test(file)) fetched.add(file);
      return new Response(Bun.file(file));
    },
  });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url.href);
  await page.waitForSelector("#loading", { state: "detached" });
  await page.waitForLoadState("networkidle");
  await page.close();
  await server.stop(true);
  return [...fetched].reduce((sum, file) => sum + Bun.gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** A game as a maker writes it: a file a scene, each with ten things, a person, a conversation and a lock. */
function sceneFiles(): Record<string, string> {
  const each = (entry: (n: number) => string): string => rooms.map(entry).join("\n");
  const scene = (n: number): string => `import { ask, ladder, talk, when } from "inkgate/adventure";
import { cast, end, give, has, lies, lose, scene, v } from "../world.ts";
export default scene("room${n}", {
  title: "Room ${n}", background: "room${n}.wall",
  exits: { ${n > 0 ? `room${n - 1}: "left",` : ""} ${n < ROOMS - 1 ? `room${n + 1}: { at: "right", needs: v.open${n}, else: "Shut." }` : ""} },
  things: {
    ${rooms
      .slice(0, 8)
      .map(
        (k) =>
          `prop${k}: { at: [${20 + k * 30}, 60, 24, 24], sprite: "room${n}.prop${k}", look: ladder("Prop ${k}.", "Still prop ${k}."), take: "No." },`,
      )
      .join("\n")}
    key${n}: { at: [40, 130, 9, 9], if: lies("key${n}", "room${n}"), take: give("key${n}") },
    lock: { at: [290, 90, 9, 9], use: when(has("key${ROOMS - 1}"), end("won", "Done.")), with: { key${n}: [lose("key${n}"), v.open${n}.set(true)] } },
  },
  people: { guest${n}: { at: [200, 150], talk: talk({ hello: ask("Hello.", cast.guest${n}("Yes?")).once(), bye: ask("Bye.").leave() }) } },
});`;
  return {
    ...Object.fromEntries(rooms.map((n) => [`scenes/room${n}.ts`, scene(n)])),
    "world.ts": `import { defineWorld } from "inkgate/adventure";
export const { game, scene, v, cast, has, lies, give, lose, end } = defineWorld({
  scenes: [${each((n) => `"room${n}",`)}], endings: ["won"],
  cast: { hero: { in: "room0" }, ${each((n) => `guest${n}: { in: "room${n}" },`)} },
  items: { ${each((n) => `key${n}: { in: "room${n}" },`)} },
  vars: { ${each((n) => `open${n}: false,`)} },
});`,
    "game.ts": `import { game } from "./world.ts";\n${each((n) => `import room${n} from "./scenes/room${n}.ts";`)}
export default game({ id: "files", player: "hero", scenes: { ${each((n) => `room${n},`)} } });`,
    "tsconfig.json": readFileSync(join(ROOT, "tools/scaffold/template/tsconfig.json.txt"), "utf8"),
  };
}

/** A background and eight props for each room, of noise, which compresses worst. */
async function art(): Promise<Record<string, Uint8Array>> {
  const below = dice(1);
  const noise = (width: number, height: number): Promise<Buffer> =>
    sharp(
      Uint8Array.from({ length: width * height * 3 }, () => below(256)),
      { raw: { width, height, channels: 3 } },
    )
      .png()
      .toBuffer();
  const files: Record<string, Uint8Array> = {};
  for (const n of rooms) {
    files[`assets/room${n}/wall.png`] = await noise(320, 180);
    for (const k of rooms.slice(0, 8)) files[`assets/room${n}/prop${k}.png`] = await noise(24, 24);
  }
  return files;
}

/** From saving a file to the frame after the one in which the page's new app has drawn the new title's scene. */
async function editSeconds(
  browser: Browser,
  folder: string,
  file: string,
  edited: (title: string) => string,
): Promise<number> {
  const server = await serveGame(join(folder, "game.ts"), { port: 0 });
  const page = await browser.newPage({ viewport: { width: 640, height: 448 } });
  const shown = (title: string): Promise<unknown> =>
    page.waitForFunction(
      `inkgate.app?.adventure.program.scenes.get("room0").title === "${title}" && inkgate.app.stage.figure() && inkgate.app.renderer.stats().draws > 0`,
    );
  await page.goto(server.url);
  await page.waitForSelector("#loading", { state: "detached" });
  const times: number[] = [];
  for (const n of rooms.slice(0, 7)) {
    await Bun.sleep(600);
    times.push(
      await timed(() => {
        write(folder, { [file]: edited(`Edit ${n}`) });
        return shown(`Edit ${n}`);
      }),
    );
  }
  await page.close();
  await server.close();
  return median(times) / 1000;
}

export default async function (): Promise<Row[]> {
  const top = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  const [estate, files] = [join(top, "estate"), join(top, "files")];
  const estateGame = (title: string): string => `import * as api from "inkgate/adventure";
import { estate } from "./estate.ts";
const game = estate(api, { rooms: ${ROOMS}, heroes: 3 });
game.spec.scenes.room0.spec.title = "${title}";
export default game;`;
  const sources = sceneFiles();
  write(estate, { "game.ts": estateGame("Hall"), "estate.ts": readFileSync(join(ROOT, "bench/estate.ts")) });
  write(files, { ...sources, ...(await art()) });
  mkdirSync(join(top, "node_modules"));
  symlinkSync(ROOT, join(top, "node_modules/inkgate"), "junction");
  symlinkSync(join(ROOT, "node_modules/@types"), join(top, "node_modules/@types"), "junction");

  const browser = await launchChromium();
  try {
    const seconds = (name: string, value: number, atMost: number): Row => ({
      name,
      value,
      unit: "s",
      goal: { atMost },
    });
    const build = (folder: string): Promise<number> => medianSeconds(() => inkgate(folder, "build", "game.ts"));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const retitled = (title: string): string => sources["scenes/room0.ts"]?.replace("Room 0", title) ?? "";
    return [
      {
        name: "Cloak: page, scripts and wasm before play, gzipped",
        value: await download(browser, top),
        unit: "kB",
        goal: { atMost: 300 },
      },
      seconds("build, estate of 100 rooms", await build(estate), 5),
      seconds("build, 100 scene files and 900 pictures", await build(files), 5),
      seconds(
        "an edit shows in dev, estate of 100 rooms",
        await editSeconds(browser, estate, "game.ts", estateGame),
        0.5,
      ),
      seconds(
        "an edit shows in dev, 100 scene files and 900 pictures",
        await editSeconds(browser, files, "scenes/room0.ts", retitled),
        0.5,
      ),
      seconds(
        "tsc, 100 scene files and the engine's source",
        await medianSeconds(() => run(files, process.execPath, tsc)),
        5,
      ),
    ];
  } finally {
    await browser.close();
    rmSync(top, { recursive: true });
  }
}
