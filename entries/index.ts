export { type Clock, clockPlugin } from "../plugins/logic/clock/index.ts";
export { type Flow, flowPlugin, guide, hint, schedule } from "../plugins/logic/flow/index.ts";
export { createApp, defineFeature, type FeaturePlugin, type GameApp } from "../plugins/logic/index.ts";
export { type Lifecycle, lifecyclePlugin } from "../plugins/logic/lifecycle/index.ts";
export { type Model, modelPlugin, SaveUnreadableError } from "../plugins/logic/model/index.ts";
export { type Time, timePlugin } from "../plugins/logic/time/index.ts";
export * from "../plugins/screen/anim/index.ts";
export { type Assets, assetsPlugin, defineBundles, load } from "../plugins/screen/assets/index.ts";
export * from "../plugins/screen/audio/index.ts";
export * from "../plugins/screen/effects/index.ts";
export { type I18n, i18nPlugin, tr } from "../plugins/screen/i18n/index.ts";
export { defineGame, type GameKit, type ScreenPlugin, screen } from "../plugins/screen/index.ts";
export {
  Cursor,
  Draggable,
  DropTarget,
  Held,
  HitArea,
  Hovered,
  type Input,
  inputPlugin,
  Pointer,
  PointerOver,
  Pressable,
  Pressed,
  Swipeable,
  Tappable,
  Touchable,
} from "../plugins/screen/input/index.ts";
export * from "../plugins/screen/platform/index.ts";
export {
  Appearance,
  Clip,
  Display,
  Glyphs,
  NineSlice,
  Painted,
  type Renderer,
  rendererPlugin,
  Shape,
  Space,
  Sprite,
  sprite,
  Transform,
  Viewport,
} from "../plugins/screen/renderer/index.ts";
export { defineScene, type Scenes, scenesPlugin } from "../plugins/screen/scenes/index.ts";
export { defineTextStyles, label, literal, Text, type TextTypes, textPlugin } from "../plugins/screen/text/index.ts";
export {
  Box,
  createElement,
  defineComponent,
  defineStyle,
  defineTokens,
  Fragment,
  LocalWrite,
  popup,
  resolve,
  type Ui,
  uiPlugin,
} from "../plugins/screen/ui/index.ts";
export {
  component,
  Exiting,
  Layer,
  mut,
  Order,
  Parent,
  projection,
  resource,
  Sort,
  system,
  Tree,
  tag,
  type World,
  worldPlugin,
} from "../plugins/screen/world/index.ts";
export { exit, slot, to, type } from "../src/graph/index.ts";
export { createPlugin, InkgateError, type Plugin, type PluginContext } from "../src/kernel/index.ts";
