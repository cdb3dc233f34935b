import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { emitKeys, scanAssets } from "inkgate/assets";
import { expect, it } from "vitest";

it("keys a file by its feature and its path", async () => {
  const root = await mkdtemp(join(tmpdir(), "game-"));
  await mkdir(join(root, "features/inn/assets/notes"), { recursive: true });
  await writeFile(join(root, "features/inn/assets/notes/Menu du café.txt"), "Soup");

  expect(emitKeys(await scanAssets({ root }))).toContain('"inn.notes.Menu du café"');
  await rm(root, { recursive: true });
});
