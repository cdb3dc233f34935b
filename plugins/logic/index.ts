export { createApp, type GameApp, type LogicPlugin } from "./create-app.ts";
export { defineFeature, type FeaturePlugin } from "./define-feature.ts";
export { type DefineNode, nodeDefiner } from "./define-node.ts";
export { createHeadless, type HeadlessGame, type Repro, runRepro, stepFrames } from "./headless.ts";
