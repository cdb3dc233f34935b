export {
  type BuildOptions,
  type BuildReport,
  buildAssets,
  emitKeys,
  emitManifest,
  type PackOptions,
  type PackReport,
  packAssets,
  readPath,
  runCli,
  type Scan,
  type ScanOptions,
  scanAssets,
} from "../tools/assets/index.ts";
export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "../tools/translation/index.ts";
