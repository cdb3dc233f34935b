import {
  type Anim,
  Appearance,
  haptic,
  parallel,
  sequence,
  set,
  spawn,
  spawned,
  stagger,
  Transform,
  tween,
  type,
  wait,
} from "inkgate";
import { kit } from "./kit.ts";
import type { Dice } from "./rules.ts";

const { defineAnimation, defineEmitter, Emitter, frames, Sprite, sfx, sprite } = kit;

const GOLD = 0xffd36a;
const die = (index: number): Anim.Target => ({ projection: "dice", key: String(index) });
const hud = (key: string): Anim.Target => ({ projection: "table", key });

export const emitters = [
  defineEmitter("sparks", {
    textures: ["spark"],
    burst: 26,
    shape: { kind: "ring", radius: 80, width: 30 },
    speed: [120, 380],
    drag: 0.9,
    spin: [-4, 4],
    scale: { from: 0.9, to: 0 },
    tint: { from: 0xffffff, to: GOLD },
  }),
  defineEmitter("shower", {
    textures: ["coin"],
    burst: 50,
    lifeMs: 2400,
    speed: [500, 1100],
    angle: [220, 320],
    gravity: 1500,
    spin: [-6, 6],
    scale: { from: 0.55, to: 0.4 },
  }),
  defineEmitter("dust", {
    textures: ["light"],
    rate: 5,
    lifeMs: [5000, 8000],
    shape: { kind: "rect", w: 1400, h: 1400 },
    speed: [8, 24],
    angle: [240, 300],
    scale: { from: 0.06, to: 0.16 },
    alpha: { from: 0.6, to: 0 },
    tint: { from: GOLD, to: GOLD },
    fadeIn: 0.3,
    space: "local",
    prewarmMs: 8000,
  }),
];

/** One die goes up, spins through its faces, and lands on the one that was drawn. */
function toss(face: number, index: number): Anim.Step {
  const target = die(index);
  const flight = sequence(
    tween(target, Transform, { y: -90, scale: 0.2 }, { ms: 200, ease: "outQuad", additive: true }),
    parallel(
      tween(target, Transform, { y: 90, scale: -0.2 }, { ms: 480, ease: "outBounce", additive: true }),
      sequence(wait(170), sfx("clack", { pan: index - 0.5 }), wait(180), sfx("clack", { volume: 0.5, rate: 1.2 })),
    ),
  );
  const turn = tween(target, Transform, { rotation: (index ? 2 : -2) * Math.PI }, { ms: 620, additive: true });
  const flicker = frames(target, { keys: index ? [3, 1, 5, 2, 4, 1] : [2, 4, 1, 5, 3, 2], fps: 16 });
  return parallel(flight, turn, sequence(flicker, set(target, Sprite, { frame: face - 1 })));
}

export const tumble = defineAnimation("tumble", {
  slots: { dice: type<Dice>() },
  build: ({ dice }) => sequence(stagger(dice, 70, toss), haptic("light")),
});

export const sparkle = defineAnimation("sparkle", {
  build: (_, { at }) =>
    sequence(
      sfx("double"),
      haptic("success"),
      ...[0, 1].map((index) =>
        spawn(`sparks${index}`, [Transform(at(die(index))), Emitter({ effect: "sparks" })], { layer: "fx" }),
      ),
      wait(200),
    ),
});

export const shudder = defineAnimation("shudder", {
  build: () =>
    sequence(
      sfx("skull"),
      haptic("error"),
      ...[14, -26, 20, -12, 4].map((x) => tween(hud("tray"), Transform, { x }, { ms: 60, additive: true })),
      wait(400),
    ),
});

export const collect = defineAnimation("collect", {
  slots: { pot: type<number>() },
  build({ pot }, { at }) {
    const [from, { x, y }] = [at(hud("bank")), at(hud("purse"))];
    const coins = Array.from({ length: Math.min(10, Math.ceil(pot / 3)) }, (_, index) => `coin${index}`);
    return stagger(coins, 55, (id, index) =>
      sequence(
        spawn(id, sprite({ texture: "coin", at: from, scale: 0.6 }), { layer: "fx" }),
        parallel(
          tween(spawned(id), Transform, { x }, { ms: 420, ease: index % 2 ? "inQuad" : "outQuad" }),
          tween(spawned(id), Transform, { y }, { ms: 420, ease: "inOutSine" }),
        ),
        set(spawned(id), Appearance, { visible: false }),
        sfx("chink", { rate: 1 + index * 0.03 }),
      ),
    );
  },
});

export const celebrate = defineAnimation("celebrate", {
  build: (_, { at }) =>
    sequence(
      sfx("win"),
      spawn("shower", [Transform(at(hud("tray"))), Emitter({ effect: "shower" })], { layer: "fx" }),
      wait(800),
    ),
});

export const animations = [tumble, sparkle, shudder, collect, celebrate];
