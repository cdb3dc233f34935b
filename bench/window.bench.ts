import { notStrictEqual } from "node:assert";
import * as api from "inkgate/adventure";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { estate } from "./estate.ts";
import { type Row, race } from "./measure.ts";

const RESIZES = 20;

async function rowsOf(rooms: number): Promise<Row[]> {
  const { app, settle } = await drive(estate(api, { rooms, heroes: 3 }));
  await settle();
  const resizing = (sizeAt: (step: number) => [width: number, height: number]) => (): void => {
    const { layouts } = app.ui.stats();
    for (let step = 0; step < RESIZES; step++) {
      const [width, height] = sizeAt(step);
      app.renderer.resize({ width, height });
      app.time.step(16);
    }
    notStrictEqual(app.ui.stats().layouts, layouts);
  };
  const ms = await race({
    "a step of dragging a narrow window": resizing((step) => [400 + step * 4, 800]),
    "turning a phone": resizing((step) => (step % 2 === 0 ? [844, 390] : [390, 844])),
  });
  await app.stop();
  return Object.entries(ms).map(([name, all]) => ({
    name: `${name}, ${rooms.toLocaleString("en")} rooms`,
    value: all / RESIZES,
    unit: "ms",
    goal: { atMost: 16 },
  }));
}

/** A resize and the frame that lays the HUD out for it, without Pixi's drawing. */
export default async (): Promise<Row[]> => [...(await rowsOf(100)), ...(await rowsOf(1000))];
