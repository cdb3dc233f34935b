import { expect, it } from "vitest";
import { makePng, screenshot, useBrowser } from "../../../tests/support/browser.ts";

const [SUN, SKY, ROAD, POST, IDA] = [0xffff00, 0x0000ff, 0x808080, 0x00ff00, 0xff0000];
const files = {
  "sky.png": makePng(160, 90, (x) => (x < 10 ? SUN : SKY)),
  "street.png": makePng(320, 90, (x, y) => (y < 30 ? undefined : x >= 200 && x < 210 && y < 80 ? POST : ROAD)),
  "ida.png": makePng(20, 20, () => IDA),
};
const browser = useBrowser(new URL("./fixtures/page.ts", import.meta.url), { files });

it("scrolls a painted scene under a still sky, behind a post and into the dark, by real clicks", async () => {
  const page = await browser.open({ viewport: { width: 160, height: 100 } });
  const rest = () => page.evaluate("app.assets.settled().then(() => app.finish(200)).then(() => app.run(1500, 500))");
  const inView = (x, y) => page.evaluate(`app.stage.toView([${x}, ${y}])`);
  async function click(x, y) {
    const at = await inView(x, y);
    await page.mouse.click(at.x, at.y);
    await rest();
  }
  async function colours(...points) {
    const picture = await screenshot(page);
    const places = await Promise.all(points.map(([x, y]) => inView(x, y)));
    return [picture.at(5, 5), ...places.map(({ x, y }) => picture.at(Math.round(x), Math.round(y)))];
  }

  await rest();
  expect(await colours([20, 60], [60, 60], [60, 10], [60, 95])).toEqual([SUN, IDA, ROAD, SKY, 0]);
  await click(140, 70);
  await click(205, 70);
  expect((await inView(205, 70)).x).toBeLessThan(100);
  expect(await colours([205, 60], [197, 60])).toEqual([SUN, POST, IDA]);
  await click(205, 86);
  expect(await colours([205, 72])).toEqual([SUN, IDA]);
  await click(250, 40);
  expect(await colours([250, 50])).toEqual([0x3f4700, 0x3f0000]);
});
