export * from "../plugins/adventure/index.ts";
