export * from "../../plugins/anim/index.ts";
export * from "../../plugins/audio/index.ts";
export * from "../../plugins/effects/index.ts";
export * from "../../plugins/platform/index.ts";
