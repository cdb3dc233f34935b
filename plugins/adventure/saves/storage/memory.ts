import type { Storage } from "../types.ts";

/** Storage that lasts as long as its map. Two apps that share one are like two tabs. */
export function memoryStorage(texts = new Map<string, string>()): Storage {
  return {
    get: async (key) => texts.get(key),
    set: async (key, text) => void texts.set(key, text),
    delete: async (key) => void texts.delete(key),
    keys: async (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix)),
  };
}
