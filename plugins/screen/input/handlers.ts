import type { Log } from "../../../src/kernel/index.ts";
import type { Api, Handler, InputEvents } from "./types.ts";

export type Handlers = {
  on: Api["on"];
  /** Whether a handler consumed the event. */
  send<Type extends keyof InputEvents>(type: Type, event: InputEvents[Type]): boolean;
};

export function createHandlers(log: Log): Handlers {
  const lists = new Map<string, readonly { handler: Handler<never>; priority: number }[]>();
  return {
    on(type, handler, { priority = 0 } = {}) {
      const entry = { handler, priority };
      const list = [entry, ...(lists.get(type) ?? [])].sort((a, b) => b.priority - a.priority);
      lists.set(type, list);
      return () => void lists.set(type, lists.get(type)?.filter((other) => other !== entry) ?? []);
    },
    send: (type, event) =>
      (lists.get(type) ?? []).some(({ handler }) => {
        try {
          return handler(event as never) === true;
        } catch (error) {
          log.error(`input: a handler of "${type}" failed`, { error });
          return false;
        }
      }),
  };
}
