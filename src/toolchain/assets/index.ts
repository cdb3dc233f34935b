export { type BuildOptions, type BuildReport, buildAssets } from "./build.ts";
export { emitKeys, emitManifest } from "./emit.ts";
export { slugOf } from "./hashed-name.ts";
export { type PackOptions, type PackReport, packAssets } from "./pack.ts";
export { reportLines, runCli } from "./run-cli.ts";
export { type Scan, type ScanOptions, scanAssets } from "./scan.ts";
