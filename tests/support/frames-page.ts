import { component, mut, projection, sprite, system, Tappable, Transform } from "inkgate";
import { startScreen } from "./screen-app.ts";

type Piece = { id: number; x: number; y: number; drifts: boolean };
export type Scenario = "idle" | "system" | "commit";
/** The milliseconds of each frame: all but Pixi's drawing, and that drawing. */
export type FrameTimes = { own: number[]; pixi: number[] };

const [SPRITES, MOVING, WARM_UP, FRAMES] = [2000, 50, 120, 300];
const Drifting = component("Drifting", { speed: 0.01 });

const pieces = projection({
  name: "pieces",
  layer: "cast",
  from: (player) => (player as { pieces: Piece[] }).pieces,
  key: ({ id }) => id,
  view: ({ x, y, drifts }) => [...sprite({ texture: "dot", at: { x, y } }), Tappable(), drifts && Drifting()],
});
const drift = system({
  name: "drift",
  query: [Drifting, mut(Transform)],
  run(rows, { time }) {
    for (const [, { speed }, at] of rows) at.y = (at.y + speed * time.delta) % 90;
  },
});

/** The page of the frames benchmark: tappable sprites sorted by y, with the mouse resting over them. */
async function measureFrames(scenario: Scenario): Promise<FrameTimes> {
  const moves = (id: number): boolean => id % (SPRITES / MOVING) === 0;
  const all = Array.from({ length: SPRITES }, (_, id) => {
    return { id, x: (id * 37) % 160, y: (id * 53) % 89, drifts: scenario === "system" && moves(id) };
  });
  const files = [{ kind: "image", key: "dot", path: "dot.png" }];
  const app = await startScreen({
    feature: { projections: [pieces], systems: [drift] },
    model: { initialPlayer: { pieces: all } },
    world: { layers: { cast: { sort: "y" } } },
    renderer: { pixelArt: true },
    assets: { manifest: { version: 1, bundles: { art: { tier: "boot", files } } } },
  });
  app.input.hover({ x: 80, y: 45 });
  const times: FrameTimes = { own: [], pixi: [] };
  const movers = scenario === "commit" ? all.filter(({ id }) => moves(id)) : [];
  for (let frame = -WARM_UP; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const value = (frame + WARM_UP) % 90;
    const patches = movers.map(({ id }) => ({ op: "replace", path: ["player", "pieces", id, "y"], value }) as const);
    const before = app.renderer.stats();
    const start = performance.now();
    app.model.store.apply(patches);
    app.time.step(16);
    const total = performance.now() - start;
    const after = app.renderer.stats();
    if (frame < 0) continue;
    const synced = after.synced - before.synced;
    if (synced !== (scenario === "idle" ? 0 : MOVING)) throw new Error(`A frame updated ${synced} entities.`);
    const pixi = after.draws > before.draws ? after.drawMs : 0;
    times.own.push(total - pixi);
    times.pixi.push(pixi);
  }
  await app.stop();
  return times;
}
Object.assign(globalThis, { measureFrames });
