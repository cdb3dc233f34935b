import { InkgateError, type Log } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";
import { createEntityStore } from "./entity-store.ts";
import { checkComponents } from "./feature-components.ts";
import { createHierarchy } from "./hierarchy.ts";
import { createLayers } from "./layers.ts";
import { MountedProjection } from "./mounted-projection.ts";
import { runSystem } from "./systems.ts";
import type { Api, Config, Entity, Projection, System } from "./types.ts";
import { EntityView, type ViewHost } from "./views.ts";

type Deps = { config: Config; log: Log; time: Time.Api; model: Model.ReadOnlyStore; flow: Flow.Api };

export function createWorld({ config, log, time, model, flow }: Deps): Api {
  const { api: store, all } = createEntityStore();
  const mounted = new Map<string, MountedProjection>();
  const hosts = new Map<string, Entity | undefined>();
  const still = (): boolean => flow.state().mode === "fast";
  const views: ViewHost = { store, log, still, driver: undefined, moving: new Set() };
  let flushing = false;

  function isProjected(entity: Entity): boolean {
    const address = world.addressOf(entity);
    return address !== undefined && mounted.get(address.projection)?.shown.get(address.key)?.view.entity === entity;
  }

  function flush(): void {
    if (flushing) return;
    flushing = true;
    const state = model.snapshot();
    for (const [name, projection] of mounted) {
      try {
        projection.refresh(state);
      } catch (error) {
        log.error(`world: the projection "${name}" failed`, { error });
      }
    }
    flushing = false;
    for (const view of views.moving) view.settle();
  }

  const world: Api = {
    ...store,
    ...createHierarchy(store, isProjected),
    ...createLayers(config),
    flush,
    mount(spec) {
      if (mounted.has(spec.name)) throw new InkgateError(`Two projections are named "${spec.name}".`, "Rename one.");
      const projection = new MountedProjection(spec, world);
      projection.host(hosts.get(spec.name));
      mounted.set(spec.name, projection);
      time.wake();
      return () => {
        if (mounted.get(spec.name) === projection) mounted.delete(spec.name);
        projection.clear();
      };
    },
    host(name, parent) {
      if (hosts.get(name) === parent) return;
      hosts.set(name, parent);
      mounted.get(name)?.host(parent);
    },
    addSystem: (system) =>
      time.onFrame(system.phase ?? "animate", (now) =>
        runSystem(system, { world, time: now, snapshot: model.snapshot() }),
      ),
    createView: (components, motion, item) => new EntityView(views, components, motion, item as never),
    setTweenDriver(driver) {
      views.driver = driver;
    },
    entities: () =>
      Array.from(all, ([entity, own]) => ({
        entity,
        address: world.addressOf(entity),
        components: Object.fromEntries(Array.from(own, ([type, value]) => [type.id, value])),
      })),
    projections: () =>
      Array.from(mounted, ([name, { shown, runs, views }]) => ({ name, entities: shown.size, runs, views })),
  };
  time.onFrame("layout", flush);
  return world;
}

/** Starts the features' systems, and mounts their projections, except those that a scene lists and so mounts itself. */
export function startFeatures(world: Api, flow: Flow.Api): void {
  const features = flow.features.all().map(({ description }) => description);
  checkComponents(flow.features.all());
  const scenes = features.flatMap(({ scenes = [] }) => scenes as readonly { projections?: readonly object[] }[]);
  const inScenes = new Set(scenes.flatMap(({ projections = [] }) => projections));
  for (const { projections = [], systems = [] } of features) {
    for (const projection of projections) if (!inScenes.has(projection)) world.mount(projection as Projection);
    for (const system of systems) world.addSystem(system as System);
  }
}
