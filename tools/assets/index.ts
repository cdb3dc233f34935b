export { type BuildOptions, type BuildReport, buildAssets } from "./build.ts";
export { emitKeys, emitManifest } from "./emit.ts";
export { hashedName } from "./hashed-name.ts";
export { MANIFEST_NAME, type PackOptions, type PackReport, packAssets } from "./pack.ts";
export { isMade, readAsset } from "./read-asset.ts";
export { reportLines, runCli } from "./run-cli.ts";
export { type Scan, type ScanOptions, scanAssets } from "./scan.ts";
