// Prints data as a maker would write or read it. The editor's page uses this too, so it needs nothing of Node's.
import { isRecord, type Json } from "../../src/kernel/index.ts";

/** A value as source text, on one line. */
export function printed(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(printed).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => printedEntry(key, inner));
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

export const isPlainKey = (key: string): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(key);
export const printedKey = (key: string): string => (isPlainKey(key) ? key : JSON.stringify(key));
export const printedEntry = (key: string, value: Json): string => `${printedKey(key)}: ${printed(value)}`;

/** `1 move`, `2,000 moves` */
export const counted = (n: number, word: string): string => `${n.toLocaleString("en")} ${word}${n === 1 ? "" : "s"}`;
