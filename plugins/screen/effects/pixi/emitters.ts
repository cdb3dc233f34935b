import { Container, ParticleContainer, Texture } from "pixi.js";
import { didYouMean, type Log } from "../../../../src/kernel/index.ts";
import { Display, type Renderer, Space, Transform } from "../../renderer/index.ts";
import { Layer, Order, Parent, type World } from "../../world/index.ts";
import { Emitter } from "../components.ts";
import { type Particle, ParticleCloud } from "../particle-cloud.ts";
import type { EmitterDefinition } from "../types.ts";

const DYNAMIC = { vertex: true, position: true, rotation: true, uvs: true, color: true };

type Deps = {
  world: World.Api;
  renderer: Renderer.Api;
  surface: Renderer.Surface;
  log: Log;
  definitions: ReadonlyMap<string, EmitterDefinition>;
};

/** A cloud, and the entity of its own that draws it. It has no `host` once it only flies out. */
type Running = {
  readonly definition: EmitterDefinition;
  readonly cloud: ParticleCloud<Texture>;
  readonly pages: readonly ParticleContainer[];
  readonly object: Container;
  readonly holder: World.Entity;
  host: World.Entity | undefined;
};

/** Runs the `Emitter` components. */
export class Emitters {
  readonly running = new Set<Running>();
  readonly #deps: Deps;
  readonly #ofHost = new Map<World.Entity, Running>();
  /** Emitters that start once their textures are there. */
  readonly #waiting = new Map<World.Entity, EmitterDefinition>();
  readonly #unknown = new Set<string>();
  /** Pages are used again: Pixi compiles a function for each new one, and does not free all its buffers with it. */
  readonly #spare: ParticleContainer[] = [];
  #started = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
    for (const [host, value] of deps.world.query(Emitter)) this.#changed(host, value, undefined);
    deps.world.onChange(Emitter, (host, value, previous) => this.#changed(host, value, previous));
    deps.world.onChange(Space, (space, value, previous) => {
      if (previous && value?.name !== previous.name) this.#empty(space);
    });
  }

  /** Starts what is waiting, and tells whether anything did. With `calm`, a burst is left out. */
  start(calm: () => boolean): boolean {
    const before = this.#started;
    for (const [host, definition] of this.#waiting) {
      const textures = definition.config.textures.map(this.#deps.surface.textureOf);
      const skipped = definition.config.burst > 0 && calm();
      if (!skipped && !textures.every((texture) => texture !== undefined)) continue;
      this.#waiting.delete(host);
      if (!skipped) this.#run(host, definition, textures as Texture[]);
    }
    return this.#started > before;
  }

  /** Moves the particles on, and tells whether the picture changed. With `calm`, streams stand still. */
  step(ms: number, calm: boolean): boolean {
    const { world, renderer } = this.#deps;
    let moved = false;
    for (const running of this.running) {
      const { cloud, host, definition, holder, pages } = running;
      const streaming = host !== undefined && definition.config.rate > 0;
      if (!world.alive(holder) || (cloud.count === 0 && !streaming)) this.#drop(running);
      else if (ms > 0 && !(calm && streaming)) {
        const emits = streaming && world.get(host, Emitter)?.active && renderer.isShown(host);
        moved ||= cloud.count > 0;
        cloud.step(ms, emits ? this.#follow(running, host) : undefined);
        moved ||= cloud.count > 0;
        for (const page of pages) page.update();
      }
    }
    return moved;
  }

  dropAll(): void {
    for (const running of this.running) this.#drop(running);
    for (const page of this.#spare.splice(0)) page.destroy();
  }

  /** Drops the particles of a place that has been left. A stream that is still there starts again. */
  #empty(space: World.Entity): void {
    const { world } = this.#deps;
    for (const running of this.running) {
      const { host, holder, definition } = running;
      if (!world.alive(holder) || world.parentOf(holder) !== space) continue;
      this.#drop(running);
      if (host !== undefined && definition.config.rate > 0) this.#waiting.set(host, definition);
    }
  }

  #changed(host: World.Entity, value?: typeof Emitter.defaults, previous?: typeof Emitter.defaults): void {
    const { definitions, log } = this.#deps;
    const effect = value?.effect ?? "";
    const definition = definitions.get(effect);
    const bursts = Boolean(definition?.config.burst);
    if (effect === previous?.effect && !(bursts && value?.active && !previous.active)) return;
    const old = this.#ofHost.get(host);
    if (old) old.host = undefined;
    if (old?.definition.config.space === "local" && effect !== previous?.effect) this.#drop(old);
    this.#ofHost.delete(host);
    this.#waiting.delete(host);
    if (definition && (value?.active || !bursts)) this.#waiting.set(host, definition);
    if (definition || effect === "" || this.#unknown.has(effect)) return;
    this.#unknown.add(effect);
    log.warn(`effects: no feature lists the emitter "${effect}". ${didYouMean(effect, definitions.keys())}`.trim());
  }

  #run(host: World.Entity, definition: EmitterDefinition, textures: readonly Texture[]): void {
    const { world } = this.#deps;
    const object = new Container();
    // Pixi draws a container's particles from one image.
    const pages = new Map<unknown, ParticleContainer>();
    const looks = textures.map((texture) => {
      const page = pages.get(texture.source) ?? object.addChild(this.#pageFor(texture, definition));
      pages.set(texture.source, page);
      return { texture, list: page.particleChildren as Particle<Texture>[] };
    });
    const cloud = new ParticleCloud(definition, this.#started++, looks);
    const holder = world.spawn([Display({ object })]);
    const running: Running = { definition, cloud, object, holder, host, pages: [...pages.values()] };
    const { x, y } = this.#follow(running, host);
    if (world.get(host, Emitter)?.active) cloud.begin(x, y);
    for (const page of running.pages) page.update();
    this.running.add(running);
    this.#ofHost.set(host, running);
  }

  #pageFor(texture: Texture, { config }: EmitterDefinition): ParticleContainer {
    const page = this.#spare.pop() ?? new ParticleContainer({ dynamicProperties: DYNAMIC });
    return Object.assign(page, { texture, blendMode: config.blend });
  }

  /**
   * Puts the holder just in front of its host, and gives the host's place in the holder's units.
   * "World" is the inside of the nearest `Space`, or else of the outermost ancestor, so that particles scroll with it.
   */
  #follow({ holder, definition }: Running, host: World.Entity): Renderer.Point {
    const { world, renderer } = this.#deps;
    const { pivotX, pivotY } = world.get(host, Transform) ?? Transform.defaults;
    const pivot = { x: pivotX, y: pivotY };
    if (definition.config.space === "local") {
      world.set(holder, Parent, { entity: host });
      return pivot;
    }
    let [branch, root] = [host, host];
    for (let up = world.parentOf(host); up !== undefined && !world.has(root, Space); up = world.parentOf(up))
      [branch, root] = [root, up];
    if (root === host && !world.has(host, Space)) world.set(holder, Layer, world.get(host, Layer));
    else world.set(holder, Parent, { entity: root });
    // Where siblings sort by y this ties with the branch, and yet it moves nothing.
    const y = world.get(branch, Transform)?.y ?? 0;
    world.set(holder, Transform, { y, pivotY: y });
    if (world.has(branch, Order)) world.set(holder, Order, world.get(branch, Order));
    return renderer.toLocal(holder, renderer.toView(host, pivot));
  }

  #drop(running: Running): void {
    if (!this.running.delete(running)) return;
    if (running.host !== undefined) this.#ofHost.delete(running.host);
    this.#deps.world.despawn(running.holder);
    for (const page of running.pages) {
      page.particleChildren.length = 0;
      page.texture = Texture.EMPTY;
      this.#spare.push(page);
    }
    running.object.destroy();
  }
}
