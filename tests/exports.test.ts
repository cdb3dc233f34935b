import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as root from "inkgate";
import * as assets from "inkgate/assets";
import * as testing from "inkgate/testing";
import { expect, it, onTestFinished } from "vitest";

const words = (text) => text.trim().split(/\s+/);
const lacking = (owner, names) => words(names).filter((name) => owner[name] === undefined);

const SCREEN = "world renderer input assets scenes anim i18n text ui";
const PLUGINS = `time lifecycle model clock flow ${SCREEN} audio effects platform`;

it("has Moku's names on the root", () => {
  const names = `
    createApp createPlugin defineGame defineFeature type exit to slot schedule guide hint SaveUnreadableError screen
    component tag resource mut system projection Layer Order Exiting Tree Transform Sprite NineSlice Shape Parent Display
    sprite Tappable Pressable Draggable DropTarget Swipeable Touchable Held Hovered PointerOver Pressed Pointer
    defineBundles load defineScene
    defineAnimation sequence parallel stagger tween set wait mark frames sfx haptic use spawn spawned play external
    defineMotion Animation Frames tr Text label defineTextStyles
    defineComponent popup defineStyle defineTokens resolve Box LocalWrite music
    defineEmitter Emitter defineFilter Glow Outline Blur ColorMatrix Noise Displacement Alpha HAPTIC_KINDS`;
  expect(lacking(root, names)).toEqual([]);
  expect(words(PLUGINS).map((name) => Reflect.get(root, `${name}Plugin`)?.name)).toEqual(words(PLUGINS));
  expect(root.screen.map(({ name }) => name)).toEqual(words(SCREEN));
  expect([lacking(root, "defineNode defineFlow"), Object.isFrozen(root.HAPTIC_KINDS)]).toEqual([
    ["defineNode", "defineFlow"],
    true,
  ]);
});

it("has Moku's types on the root", () => {
  const types = `Time Lifecycle Model Clock Flow World Renderer Input Assets Scenes Anim I18n TextTypes Ui Audio Effects
    Platform PlatformProvider BackResult HapticKind`;
  mkdirSync("scratch", { recursive: true });
  const file = `${mkdtempSync("scratch/types-")}/types.ts`;
  onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  writeFileSync(file, `export type { ${words(types).join(", ")} } from "inkgate";`);
  writeFileSync(
    `${dirname(file)}/tsconfig.json`,
    JSON.stringify({
      extends: "../../tsconfig.json",
      include: ["types.ts", "../../fonts/*.d.ts"],
    }),
  );
  const { stdout, error } = spawnSync("node_modules/.bin/tsc", ["-p", dirname(file)], { encoding: "utf8" });
  expect([error, stdout]).toEqual([undefined, ""]);
});

it("gives Moku's helpers from defineGame", () => {
  const names = `
    defineNode defineFlow defineFeature projection sprite Sprite NineSlice defineBundles load defineScene defineAnimation
    frames sfx play tr label defineTextStyles defineComponent defineStyle defineTokens popup music Frames defineEmitter
    Emitter Displacement`;
  expect(lacking(root.defineGame(), names)).toEqual([]);
});

it("has Moku's methods on the interface plugins", () => {
  const app = root.createApp({ plugins: [...root.screen, root.effectsPlugin, root.audioPlugin, root.platformPlugin] });
  const methods = {
    i18n: "locale setLocale format plain has locales",
    text: "measure",
    ui: "tree find fill lint",
    audio: "setVolume volume mute unlocked journal",
    effects: "stats",
    platform: "back",
  };
  expect(Object.entries(methods).flatMap(([plugin, names]) => lacking(app[plugin], names))).toEqual([]);
});

it("has Moku's names in inkgate/testing", () => {
  expect(lacking(testing, "createHeadless runRepro stepFrames fakeClock memory saveOf")).toEqual([]);
  expect(lacking(testing, "defineVisualTest runVisualTests parseVisualArgv")).toEqual([]);
});

it("has Moku's names in inkgate/assets", () => {
  expect(lacking(assets, "scanAssets emitKeys emitManifest compileStrings checkStrings packAssets runCli")).toEqual([]);
});
