import type { Message, Params } from "./types.ts";

/** Names a message. No locale is read here: whatever shows the message translates it. */
export function tr(key: string, params?: Params): Message {
  return Object.freeze(params === undefined ? { key } : { key, params: Object.freeze({ ...params }) });
}
