import { frozenCopy, InkgateError, type Json, sameJson } from "../../../src/kernel/index.ts";
import { createQueue } from "./queue.ts";
import type { SettingsApi, Storage } from "./types.ts";

export type Settings = { api: SettingsApi; load(): Promise<void>; flush(): Promise<unknown> };
export type Listener = { changed(key: string, value: Json): void; failed(error: unknown): void };

/** What a stored record holds, or nothing if it is damaged. */
export function parsed(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : frozenCopy(JSON.parse(text), "record");
  } catch {
    return undefined;
  }
}

/** Each setting has a key of its own, so two tabs that change different ones both have their way. */
export function createSettings(storage: Storage, listener: Listener): Settings {
  const values = new Map<string, Json>();
  const unsent = new Set<string>();
  const inOrder = createQueue();

  async function send(): Promise<void> {
    for (const key of unsent) {
      const value = values.get(key);
      await storage.set(`settings/${key}`, JSON.stringify(value));
      if (values.get(key) === value) unsent.delete(key);
    }
  }
  const flush = (): Promise<void> => inOrder(send).catch(listener.failed);

  const api: SettingsApi = {
    get: (key) => values.get(key),
    all: () => Object.fromEntries(values),
    set(key, given) {
      if (!/^[\w.:-]{1,40}$/.test(key)) {
        throw new InkgateError(`"${key}" cannot name a setting.`, 'Use 1 to 40 letters, digits, ".", ":", "_" or "-".');
      }
      const value = frozenCopy(given, `The setting "${key}"`);
      if (sameJson(values.get(key), value)) return;
      values.set(key, value);
      unsent.add(key);
      void flush();
      listener.changed(key, value);
    },
  };
  async function load(): Promise<void> {
    const read = async (stored: string): Promise<void> => {
      const [key, value] = [stored.slice("settings/".length), parsed(await storage.get(stored))];
      if (value !== undefined && !values.has(key)) values.set(key, value);
    };
    await Promise.all((await storage.keys("settings/")).map(read));
  }
  return { api, load, flush };
}
