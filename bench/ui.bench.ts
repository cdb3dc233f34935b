import { createApp, defineComponent, defineFeature, createElement as h, projection, resource, screen } from "inkgate";
import { type Row, race } from "./measure.ts";

const FRAMES = 200;
const Hud = resource("Hud", { status: 0, reveal: 0 });
const LINE = "The ferry leaves when the tide turns, and not a moment before the old ferryman has had his tea.";

const Bag = defineComponent("Bag", {
  view: ({ items }: { items: number }) =>
    h(
      "row",
      { style: { wrap: true } },
      Array.from({ length: items }, (_, at) =>
        h("button", { key: at, intent: "use", style: { padding: 8, fill: 0 } }, `Item ${at}`),
      ),
    ),
});
const hud = projection({
  name: "hud",
  from: (_player, _session, read) => ({ ...read.resource(Hud) }),
  view: ({ status, reveal }) =>
    h(
      "screen",
      null,
      h("text", { content: `Walk to door ${status}` }),
      h("text", { content: LINE, reveal }),
      Bag({ items: 200 }),
    ),
});

/** Our own work for a frame of a screen with 200 buttons, without drawing. */
export default async function uiBench(): Promise<Row[]> {
  const app = createApp({ plugins: [...screen, defineFeature("hud", { projections: [hud] })] });
  await app.start();
  let tick = 0;
  const frames = (change: () => void) => (): void => {
    for (let frame = 0; frame < FRAMES; frame++) {
      change();
      app.time.step(16);
    }
  };
  const ms = await race({
    "nothing changes": frames(() => {}),
    "the status line changes": frames(() => app.world.setResource(Hud, { status: ++tick })),
    "a typewriter moves on": frames(() => app.world.setResource(Hud, { reveal: ++tick % LINE.length })),
  });
  await app.stop();
  return Object.entries(ms).map(([name, total]) => ({
    name: `ui frame, 200 buttons: ${name}`,
    value: (1000 * total) / FRAMES,
    unit: "µs",
  }));
}
