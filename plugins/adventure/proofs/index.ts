export { hint, type ProveOptions, prove } from "./prove.ts";
