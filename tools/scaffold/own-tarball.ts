import { join } from "node:path";
import manifest from "../../package.json";

const ROOT = join(import.meta.dir, "../..");

/** This copy of Inkgate as a tarball that npm and Bun install, with the files that `npm pack` would take. */
export async function ownTarball(): Promise<{ name: string; bytes: Uint8Array }> {
  const refused = manifest.files.filter((glob) => glob.startsWith("!"));
  const refusals = refused.map((glob) => new Bun.Glob(`${glob.slice(1)}{,/**}`));
  const { scripts: _, ...installed } = manifest;
  const files: Record<string, string | Uint8Array> = { "package/package.json": JSON.stringify(installed, null, 2) };
  for (const wanted of ["LICENSE", "README.md", ...manifest.files.filter((glob) => !refused.includes(glob))]) {
    for (const glob of [wanted, `${wanted}/**`]) {
      for (const found of new Bun.Glob(glob).scanSync(ROOT)) {
        const path = found.replaceAll("\\", "/");
        if (!refusals.some((no) => no.match(path))) files[`package/${path}`] = await Bun.file(join(ROOT, path)).bytes();
      }
    }
  }
  const bytes = await new Bun.Archive(files, { compress: "gzip" }).bytes();
  return { name: `${manifest.name}-${manifest.version}.tgz`, bytes };
}
