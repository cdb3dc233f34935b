export { type BuildOptions, type BuildReport, buildAssets } from "./build.ts";
export { FORMATS, kindOf } from "./describe-file.ts";
export { emitKeys, emitManifest } from "./emit.ts";
export { hashedName } from "./hashed-name.ts";
export { pathsOf } from "./made.ts";
export { MANIFEST_NAME, type PackOptions, type PackReport, packAssets } from "./pack.ts";
export { isMade, readAsset, readPath } from "./read-asset.ts";
export { reportLines, runCli } from "./run-cli.ts";
export { type Scan, type ScanOptions, scanAssets } from "./scan.ts";
