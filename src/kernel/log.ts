import { Ring } from "./ring.ts";

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export type LogLevel = Exclude<(typeof LEVELS)[number], "silent">;
export type LogEntry = { readonly level: LogLevel; readonly event: string; readonly data?: unknown };
export type LogConfig = {
  /** How many entries `trace()` keeps. */
  limit: number;
  /** The lowest level that is also written to the console. */
  print: LogLevel | "silent";
};
export type Log = Record<LogLevel, (event: string, data?: unknown) => void> & { trace(): readonly LogEntry[] };

export const defaultLogConfig: LogConfig = { limit: 1000, print: "warn" };

export function createLog({ limit, print }: LogConfig): Log {
  const entries = new Ring<LogEntry>(limit);
  const writer = (level: LogLevel) => (event: string, data?: unknown) => {
    entries.push(data === undefined ? { level, event } : { level, event, data });
    if (LEVELS.indexOf(level) < LEVELS.indexOf(print)) return;
    console[level]("[inkgate]", event, ...(data === undefined ? [] : [data]));
  };
  return {
    debug: writer("debug"),
    info: writer("info"),
    warn: writer("warn"),
    error: writer("error"),
    trace: () => entries.toArray(),
  };
}
