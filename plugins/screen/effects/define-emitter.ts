import { checkKeys, deepFreeze, InkgateError } from "../../../src/kernel/index.ts";
import type { EmitterConfig, EmitterDefinition, EmitterSettings, Range } from "./types.ts";

const MAX_TEXTURES = 16;
const MAX_PARTICLES = 20_000;
const MAX_PREWARM_MS = 30_000;
const SHAPE_SIZES = { point: [], circle: ["radius"], rect: ["w", "h"], ring: ["radius", "width"] };

const DEFAULTS: EmitterSettings = {
  textures: [],
  burst: 0,
  rate: 0,
  lifeMs: [600, 1000],
  speed: 0,
  angle: [0, 360],
  gravity: 0,
  drag: 0,
  spin: 0,
  shape: { kind: "point" },
  scale: { from: 1, to: 1 },
  alpha: { from: 1, to: 1 },
  tint: { from: 0xffffff, to: 0xffffff },
  fadeIn: 0,
  space: "world",
  prewarmMs: 0,
  maxParticles: 256,
  blend: "normal",
};

/** A particle effect as frozen data, for a feature's `emitters`. */
export function defineEmitter(id: string, config: EmitterConfig): EmitterDefinition {
  function need(holds: boolean, key: keyof EmitterSettings, fix: string): void {
    if (!holds) throw new InkgateError(`The emitter "${id}" has ${key}: ${JSON.stringify(settings[key])}.`, fix);
  }
  checkKeys(`The emitter "${id}"`, config, Object.keys(DEFAULTS));
  if ((config.burst === undefined) === (config.rate === undefined)) {
    throw new InkgateError(
      `The emitter "${id}" needs exactly one of burst and rate.`,
      "burst emits so many particles once, and rate so many a second.",
    );
  }
  const given = Object.entries(structuredClone(config)).filter(([, value]) => value !== undefined);
  const room = Math.min(MAX_PARTICLES, Math.max(DEFAULTS.maxParticles, config.burst ?? 0));
  const settings: EmitterSettings = { ...DEFAULTS, maxParticles: room, ...Object.fromEntries(given) };
  const { textures, burst, rate, shape, maxParticles } = settings;

  need(Array.isArray(textures) && within(textures.length, 1, MAX_TEXTURES), "textures", "List 1 to 16 asset keys.");
  const count = `Use a whole number from 1 to ${MAX_PARTICLES}.`;
  if (config.rate === undefined) need(Number.isInteger(burst) && within(burst, 1, MAX_PARTICLES), "burst", count);
  else need(within(rate, Number.MIN_VALUE), "rate", "Use a number above 0.");
  need(Number.isInteger(maxParticles) && within(maxParticles, 1, MAX_PARTICLES), "maxParticles", count);
  need(isRange(settings.lifeMs, 1), "lifeMs", "Use a number from 1 up, or [least, most].");
  need(isRange(settings.speed, 0), "speed", "Use a number from 0 up, or [least, most].");
  for (const key of ["angle", "spin"] as const) need(isRange(settings[key]), key, "Use a number, or [least, most].");
  need(within(settings.gravity), "gravity", "Use a number.");
  for (const key of ["drag", "fadeIn"] as const) need(within(settings[key], 0, 1), key, "Use a number from 0 to 1.");
  need(within(settings.prewarmMs, 0, MAX_PREWARM_MS), "prewarmMs", `Use a number from 0 to ${MAX_PREWARM_MS}.`);
  for (const [key, most] of [
    ["scale", 1000],
    ["alpha", 1],
    ["tint", 0xffffff],
  ] as const) {
    const ends = [settings[key]?.from, settings[key]?.to];
    need(
      ends.every((end) => within(end, 0, most)),
      key,
      `Write { from, to }, each from 0 to ${most}.`,
    );
  }
  const sizes: readonly string[] | undefined = SHAPE_SIZES[shape?.kind];
  need(
    Array.isArray(sizes) && sizes.every((size) => within(Reflect.get(shape, size), 0)),
    "shape",
    'Write { kind: "point" }, { kind: "circle", radius }, { kind: "rect", w, h } or { kind: "ring", radius, width }.',
  );
  need(["world", "local"].includes(settings.space), "space", 'Use "world" or "local".');
  need(["normal", "add"].includes(settings.blend), "blend", 'Use "normal" or "add".');
  return deepFreeze({ id, config: settings });
}

function within(value: number, least = -Number.MAX_VALUE, most = Number.MAX_VALUE): boolean {
  return typeof value === "number" && value >= least && value <= most;
}

function isRange(range: Range, least?: number): boolean {
  if (!Array.isArray(range)) return within(range as number, least);
  return range.length === 2 && within(range[0], least) && within(range[1], range[0]);
}
