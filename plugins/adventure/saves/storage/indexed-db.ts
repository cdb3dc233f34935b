import { type IDBPDatabase, openDB } from "idb";
import type { Storage } from "../types.ts";

const STORE = "texts";

/** Storage in the browser. The first write asks the browser never to clear it to make room. */
export function indexedDbStorage(database = "inkgate"): Storage {
  let opening: Promise<IDBPDatabase> | undefined;
  let asked = false;

  async function use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      opening ??= openDB(database, 1, {
        upgrade: (db) => void db.createObjectStore(STORE),
        terminated: () => {
          opening = undefined;
        },
      });
      return await work(await opening);
    } catch (error) {
      // Browsers drop connections. The next call makes a new one.
      opening?.then((db) => db.close()).catch(() => {});
      opening = undefined;
      throw error;
    }
  }

  return {
    get: (key) => use((db) => db.get(STORE, key)),
    set: (key, text) =>
      use(async (db) => {
        if (!asked) navigator.storage?.persist?.().catch(() => {});
        asked = true;
        const transaction = db.transaction(STORE, "readwrite", { durability: "strict" });
        await Promise.all([transaction.store.put(text, key), transaction.done]);
      }),
    delete: (key) => use((db) => db.delete(STORE, key)),
    keys: (prefix) =>
      use((db) => db.getAllKeys(STORE, IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<string[]>),
  };
}
