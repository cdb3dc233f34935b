export { formatMessage } from "./format-message.ts";
export { narrower, type ParamUse, type ParsedMessage, parseMessage } from "./parse-message.ts";
export type * from "./types.ts";
