import { useRef } from "preact/hooks";
import type { Address, Field } from "../../protocol.ts";
import { useAnswer, useEditor } from "../session.ts";

/** One of the maker's tables, as its file has it. A key inside `with` or `give` is named `with.key`. */
export type Table = {
  readonly address: Address;
  readonly ready: boolean;
  readonly place: string | undefined;
  /** Why it cannot be edited, if it cannot. */
  readonly problem: string | undefined;
  readonly keys: readonly string[];
  field(key: string): Field | undefined;
  /** Writes code, or with none removes the key. It gives the file and line, and rejects if it is refused. */
  write(key: string, code: string | undefined, append?: boolean): Promise<string>;
};

export function useTable(address: Address): Table {
  const { change } = useEditor();
  const { answer, problem } = useAnswer("describe", { address });
  const fields = new Map(Object.entries(answer?.fields ?? {}));
  return {
    ...{ address, problem, ready: answer !== undefined, place: answer?.place, keys: [...fields.keys()] },
    field: (key) => fields.get(key),
    async write(key, to, append) {
      const from = fields.get(key)?.code;
      const { place } = await change("set", {
        writes: [{ address: [...address, ...key.split(".")], from, to, append }],
      });
      // The next write may come before the server has been asked again.
      if (to === undefined) fields.delete(key);
      else if (!append) fields.set(key, { code: to, place, shared: false });
      return place;
    },
  };
}

/** A dialog outlives the render that opened it, and a line that was typed just before is written meanwhile. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
