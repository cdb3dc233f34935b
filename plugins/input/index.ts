export * from "./components.ts";
export type * as Input from "./types.ts";
