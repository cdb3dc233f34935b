export { narrower, type ParamUse, type ParsedMessage, parseMessage } from "../../src/messages/index.ts";
