// What a maker runs before a release, each as a whole command, at the usual size and at ten times that.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Row, timed } from "./measure.ts";
import { writeEstate } from "./written-estate.ts";

const ROOT = join(import.meta.dir, "..");
const FONT = join(ROOT, "node_modules/@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff2");

async function command(name: string, folder: string, ...args: string[]): Promise<Row> {
  const ms = await timed(() => {
    const { success, stdout, stderr } = Bun.spawnSync([process.execPath, join(ROOT, "tools/cli/main.ts"), ...args], {
      cwd: folder,
    });
    if (!success) throw new Error(`${name} failed: ${stdout}${stderr}`);
  });
  return { name, value: ms / 1000, unit: "s" };
}

async function strings(folder: string, rooms: number): Promise<Row[]> {
  writeEstate(folder, rooms);
  const size = `${rooms.toLocaleString("en")} scene files`;
  return [
    await command(`strings, starting two languages, ${size}`, folder, "strings", "game.ts", "--add", "de,fr"),
    await command(`strings, updating them, ${size}`, folder, "strings", "game.ts"),
  ];
}

/** The later release has a new line in its first room. */
async function since(folder: string, rooms: number): Promise<Row[]> {
  copyFileSync(join(ROOT, "bench/estate.ts"), join(folder, "estate.ts"));
  const release = (more: string): string => `import * as api from "inkgate/adventure";
import { estate } from "./estate.ts";
const game = estate(api, { rooms: ${rooms}, heroes: 3 });
${more}
export default game;`;
  writeFileSync(join(folder, "old.ts"), release(""));
  writeFileSync(
    join(folder, "game.ts"),
    release('game.spec.scenes.room0.spec.things.sign = { at: [0, 0, 9, 9], look: "New." };'),
  );
  return [await command(`prove --since, ${rooms} rooms`, folder, "prove", "game.ts", "--since", "old.ts")];
}

async function fonts(folder: string, count: number): Promise<Row[]> {
  writeEstate(folder, 10);
  mkdirSync(join(folder, "assets/fonts"), { recursive: true });
  for (let n = 0; n < count; n++) copyFileSync(FONT, join(folder, `assets/fonts/face${n}.woff2`));
  return [
    await command(
      `build, 10 scene files and ${count === 1 ? "a font file" : `${count} font files`}`,
      folder,
      "build",
      "game.ts",
    ),
  ];
}

const PARTS = [
  [strings, 100],
  [since, 10],
  [fonts, 1],
] as const;

export default async function release(): Promise<Row[]> {
  const top = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  mkdirSync(join(top, "node_modules"));
  symlinkSync(ROOT, join(top, "node_modules/inkgate"), "junction");
  const rows: Row[] = [];
  try {
    for (const [part, usual] of PARTS) {
      for (const size of [usual, usual * 10]) rows.push(...(await part(mkdtempSync(join(top, "game-")), size)));
    }
  } finally {
    rmSync(top, { recursive: true });
  }
  return rows;
}
