export {
  type BuildOptions,
  type BuildReport,
  buildAssets,
  emitKeys,
  emitManifest,
  type PackOptions,
  type PackReport,
  packAssets,
  runCli,
  type Scan,
  type ScanOptions,
  scanAssets,
} from "./toolchain/assets/index.ts";
export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "./toolchain/strings/index.ts";
