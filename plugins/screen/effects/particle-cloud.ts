import { RngDraft } from "../../logic/model/index.ts";
import type { EmitterDefinition, EmitterSettings, Range, Span } from "./types.ts";

const PREWARM_STEP_MS = 20;

/** What Pixi reads of a particle, and what the simulation keeps beside that. */
export type Particle<Texture> = {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  anchorX: number;
  anchorY: number;
  rotation: number;
  /** Alpha, blue, green and red, from the high byte down. */
  color: number;
  texture: Texture;
  vx: number;
  vy: number;
  spin: number;
  ageMs: number;
  lifeMs: number;
};

/** A texture, and the list that its particles are drawn from. Textures of one page share a list. */
export type Look<Texture> = { readonly texture: Texture; readonly list: Particle<Texture>[] };

/** The particles of one running emitter. The same seed and frames give the same picture. */
export class ParticleCloud<Texture> {
  count = 0;
  readonly #settings: EmitterSettings;
  readonly #looks: readonly Look<Texture>[];
  readonly #lists: readonly Particle<Texture>[][];
  readonly #random: () => number;
  #owed = 0;

  constructor({ id, config }: EmitterDefinition, seed: number, looks: readonly Look<Texture>[]) {
    const stream = new RngDraft({ seed, streams: {} }).stream(id);
    this.#random = () => stream.int(2 ** 32) / 2 ** 32;
    this.#settings = config;
    this.#looks = looks;
    this.#lists = [...new Set(looks.map(({ list }) => list))];
  }

  /** Fires the burst, or runs the stream through its prewarm. */
  begin(x: number, y: number): void {
    const { burst, prewarmMs } = this.#settings;
    this.#emit(burst, x, y);
    for (let ms = 0; ms < prewarmMs; ms += PREWARM_STEP_MS) this.step(PREWARM_STEP_MS, { x, y });
  }

  /** Moves every particle on. A stream emits at `source`, if there is one. */
  step(ms: number, source: { x: number; y: number } | undefined): void {
    const { gravity, drag, rate } = this.#settings;
    const seconds = ms / 1000;
    const kept = (1 - drag) ** seconds;
    for (const list of this.#lists) {
      let alive = 0;
      for (const particle of list) {
        particle.ageMs += ms;
        if (particle.ageMs >= particle.lifeMs) continue;
        const { vx, vy } = particle;
        particle.vx *= kept;
        particle.vy = vy * kept + gravity * seconds;
        particle.x += ((vx + particle.vx) / 2) * seconds;
        particle.y += ((vy + particle.vy) / 2) * seconds;
        particle.rotation += particle.spin * seconds;
        this.#dress(particle);
        list[alive++] = particle;
      }
      this.count -= list.length - alive;
      list.length = alive;
    }
    if (!source) return;
    this.#owed += rate * seconds;
    const due = Math.floor(this.#owed + 1e-9);
    this.#owed -= due;
    this.#emit(due, source.x, source.y);
  }

  #emit(wanted: number, x: number, y: number): void {
    const { maxParticles, speed, angle, spin, lifeMs } = this.#settings;
    const count = Math.min(wanted, maxParticles - this.count);
    for (let made = 0; made < count; made++) {
      const { texture, list } = this.#looks[Math.floor(this.#random() * this.#looks.length)] as Look<Texture>;
      const [dx, dy] = this.#place();
      const [vx, vy] = polar(this.#pick(speed), (this.#pick(angle) * Math.PI) / 180);
      const particle: Particle<Texture> = {
        x: x + dx,
        y: y + dy,
        scaleX: 1,
        scaleY: 1,
        anchorX: 0.5,
        anchorY: 0.5,
        rotation: spin === 0 ? 0 : this.#random() * 2 * Math.PI,
        color: 0,
        texture,
        vx,
        vy,
        spin: this.#pick(spin),
        ageMs: 0,
        lifeMs: this.#pick(lifeMs),
      };
      this.#dress(particle);
      list.push(particle);
    }
    this.count += count;
  }

  #dress(particle: Particle<Texture>): void {
    const { scale, alpha, tint, fadeIn } = this.#settings;
    const t = particle.ageMs / particle.lifeMs;
    particle.scaleX = particle.scaleY = along(scale, t);
    const opacity = along(alpha, t) * (t < fadeIn ? t / fadeIn : 1) * 255;
    particle.color = (opacity << 24) | (channel(tint, 0, t) << 16) | (channel(tint, 8, t) << 8) | channel(tint, 16, t);
  }

  #pick(range: Range): number {
    return typeof range === "number" ? range : range[0] + (range[1] - range[0]) * this.#random();
  }

  /** A point of the shape, evenly spread over its area. */
  #place(): [number, number] {
    const { shape } = this.#settings;
    if (shape.kind === "point") return [0, 0];
    if (shape.kind === "rect") return [(this.#random() - 0.5) * shape.w, (this.#random() - 0.5) * shape.h];
    const inner = shape.kind === "ring" ? Math.max(0, shape.radius - shape.width / 2) : 0;
    const outer = shape.kind === "ring" ? shape.radius + shape.width / 2 : shape.radius;
    return polar(Math.sqrt(this.#pick([inner ** 2, outer ** 2])), this.#random() * 2 * Math.PI);
  }
}

function polar(length: number, radians: number): [number, number] {
  return [length * Math.cos(radians), length * Math.sin(radians)];
}

function along({ from, to }: Span, t: number): number {
  return from + (to - from) * t;
}

function channel({ from, to }: Span, shift: number, t: number): number {
  const start = (from >> shift) & 255;
  return start + (((to >> shift) & 255) - start) * t;
}
