import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Storage } from "../types.ts";

const STORE = "texts";

/** WebKit keeps the database of a frame from another origin in memory only: https://webkit.org/tracking-prevention/ */
function isFleeting(): boolean {
  if (typeof document === "undefined" || !navigator.vendor.startsWith("Apple")) return false;
  const top = [...location.ancestorOrigins].at(-1);
  return top !== undefined && top !== location.origin;
}

/** Storage in the browser. */
export function indexedDbStorage(database = "inkgate"): Storage {
  let opening: Promise<IDBPDatabase> | undefined;
  let asked = false;

  /**
   * Makes one request in a transaction of its own, which is committed at once. Left to commit by itself it would need
   * the page once more, and WebKit freezes a page that is left, with its lock on the store.
   */
  async function request<Mode extends "readonly" | "readwrite", Result>(
    mode: Mode,
    make: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>) => Promise<Result>,
  ): Promise<Result> {
    try {
      opening ??= openDB(database, 1, {
        upgrade: (db) => void db.createObjectStore(STORE),
        terminated: () => {
          opening = undefined;
        },
      });
      const transaction = (await opening).transaction(STORE, mode, { durability: "strict" });
      const answered = Promise.all([make(transaction.store), transaction.done]);
      transaction.commit();
      return (await answered)[0];
    } catch (error) {
      // Browsers drop connections. The next call makes a new one.
      opening?.then((db) => db.close()).catch(() => {});
      opening = undefined;
      throw error;
    }
  }

  return {
    get: (key) => request("readonly", (store) => store.get(key)),
    set: async (key, text) => void (await request("readwrite", (store) => store.put(text, key))),
    delete: (key) => request("readwrite", (store) => store.delete(key)),
    keys: (prefix) =>
      request("readonly", (store) => store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) as Promise<
        string[]
      >,
    fleeting: isFleeting(),
    persist() {
      if (!asked) navigator.storage?.persist?.().catch(() => {});
      asked = true;
    },
  };
}
