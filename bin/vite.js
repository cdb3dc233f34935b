// Vite loads its config with plain Node, which cannot run the package's TypeScript. So this asks the command line.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const inkgate = fileURLToPath(new URL("inkgate.js", import.meta.url));

export function ink() {
  return {
    name: "inkgate-ink",
    enforce: "pre",
    load(id) {
      if (!/\.ink$/i.test(id)) return undefined;
      const options = { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
      const { status, stdout, stderr } = spawnSync(process.execPath, [inkgate, "ink", id, "--json"], options);
      if (status !== 0) throw new Error(stderr.trim());
      const { story, files } = JSON.parse(stdout);
      for (const file of files) this.addWatchFile(file);
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(story))});`;
    },
  };
}
