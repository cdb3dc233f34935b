import { defineEmitter, Emitter } from "inkgate";
import type { LayerSpec } from "inkgate/adventure";

const glowing = { textures: ["common.spark"], blend: "add", fadeIn: 0.3, prewarmMs: 5000 } as const;
const fading = { from: 1, to: 0 };

export const emitters = [
  defineEmitter("fireflies", {
    ...glowing,
    rate: 6,
    lifeMs: [3000, 5000],
    speed: [6, 22],
    shape: { kind: "rect", w: 1200, h: 220 },
    scale: { from: 0.6, to: 0.3 },
    alpha: fading,
    tint: { from: 0xffe9a0, to: 0xffb347 },
  }),
  defineEmitter("dust", {
    ...glowing,
    rate: 7,
    lifeMs: [3000, 5000],
    speed: [3, 10],
    shape: { kind: "rect", w: 420, h: 320 },
    scale: { from: 0.3, to: 0.2 },
    alpha: { from: 0.8, to: 0 },
  }),
  defineEmitter("embers", {
    ...glowing,
    rate: 12,
    speed: [30, 70],
    angle: [250, 290],
    shape: { kind: "rect", w: 110, h: 8 },
    scale: { from: 0.5, to: 0.1 },
    tint: { from: 0xffe08a, to: 0xd8401c },
  }),
  defineEmitter("spray", {
    ...glowing,
    rate: 40,
    lifeMs: [1000, 1200],
    speed: [70, 120],
    angle: [235, 305],
    gravity: 320,
    scale: { from: 0.35, to: 0.25 },
    alpha: { from: 0.9, to: 0.2 },
    tint: { from: 0xd0f4ff, to: 0x5fa8d8 },
  }),
  defineEmitter("smoke", {
    ...glowing,
    blend: "normal",
    rate: 4,
    lifeMs: [3500, 5000],
    speed: [22, 34],
    angle: [280, 305],
    scale: { from: 1.5, to: 6 },
    alpha: { from: 0.3, to: 0 },
    tint: { from: 0xc7b8e0, to: 0x6f6aa8 },
  }),
];

/** A layer that lets particles go around a point. */
export function particles(effect: string, x: number, y: number, z: "back" | "front" = "back"): LayerSpec {
  return { sprite: "common.spark", at: [x, y], size: [1, 1], z, effects: [Emitter({ effect })] };
}
