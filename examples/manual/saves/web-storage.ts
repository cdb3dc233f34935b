import type { Saves } from "inkgate/saves";

export const webStorage: Saves.Storage = {
  get: async (key) => localStorage.getItem(key) ?? undefined,
  set: async (key, text) => localStorage.setItem(key, text),
  delete: async (key) => localStorage.removeItem(key),
  keys: async (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)),
};
