export { type App, type AppContext, type AppOptions, assembleApp } from "./app.ts";
export { checkCount, checkKeys, didYouMean, InkgateError, messageOf, nearest } from "./errors.ts";
export { hashText, hexHash } from "./hash.ts";
export { deepFreeze, frozenCopy, isRecord, type Json, sameJson } from "./json.ts";
export type { Log, LogEntry, LogLevel } from "./log.ts";
export { applyPatches, type Patch } from "./patches.ts";
export type { ApiOf, ConfigOf, Core, EventsOf, GlobalConfig, Plugin, PluginContext } from "./plugin.ts";
export { createPlugin } from "./plugin.ts";
export { Ring } from "./ring.ts";
