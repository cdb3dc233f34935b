import { storageError } from "../save-error.ts";
import type { Storage } from "../types.ts";

/** The part of a storage under one name. Whatever goes wrong in it is a `SaveError`. */
export function storageUnder(storage: Storage, name: string): Storage {
  const prefix = `${name.replace(/[%/]/g, encodeURIComponent)}/`;
  const guarded = async <Result>(call: () => Promise<Result>): Promise<Result> => {
    try {
      return await call();
    } catch (error) {
      throw storageError(error);
    }
  };
  return {
    get: (key) => guarded(async () => (await storage.get(prefix + key)) ?? undefined),
    set: (key, text) => guarded(() => storage.set(prefix + key, text)),
    delete: (key) => guarded(() => storage.delete(prefix + key)),
    keys: (under) => guarded(async () => (await storage.keys(prefix + under)).map((key) => key.slice(prefix.length))),
  };
}
