export { nameId } from "../../../src/adventure/index.ts";
