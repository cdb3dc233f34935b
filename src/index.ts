export * from "./exports/interface.ts";
export * from "./exports/logic.ts";
export * from "./exports/motion.ts";
export * from "./exports/world.ts";
