export type Param = string | number | boolean | Message;
export type Params = { readonly [name: string]: Param };

/** What to say, in no language yet. It is plain JSON, so it can sit in state, payloads and props. */
export type Message = { readonly key: string; readonly params?: Params };

/** `text` was written by a translator and may hold inline tags. A `value` came from a param and is shown as it is. */
export type Part = { readonly kind: "text" | "value"; readonly text: string };

export type Branches = { readonly [selector: string]: CompiledMessage };
export type DateStyle = "short" | "medium" | "long" | "full";

/** An ICU placeholder. `count` is the `#` of the plural around it. */
export type Placeholder =
  | { readonly type: "value"; readonly name: string }
  | { readonly type: "count" }
  | { readonly type: "number"; readonly name: string; readonly style?: "integer" | "percent" }
  | { readonly type: "date" | "time"; readonly name: string; readonly style?: DateStyle }
  | { readonly type: "select"; readonly name: string; readonly of: Branches }
  | { readonly type: "cardinal" | "ordinal"; readonly name: string; readonly offset?: number; readonly of: Branches };

/** A message as the string compiler writes it. A string is final text: no ICU is read in it. */
export type CompiledMessage = string | readonly (string | Placeholder)[];
