import { readFileSync } from "node:fs";
import { scanAssets } from "inkgate/assets";
import sharp from "sharp";
import { expect, it } from "vitest";
import { makePng, pictureOf } from "../../../tests/support/browser.ts";
import { folderOf } from "../../../tests/support/project.ts";
import { clipsIn, pixelsOf } from "./fixtures/read-back.ts";

const read = (path) => readFileSync(new URL(`../../../../shared/data/${path}`, import.meta.url));

/** Most of the sheets come without their image, so they get one in which each pixel tells its place. */
async function imported(path, png?) {
  const json = JSON.parse(read(path));
  const image = png ?? makePng(json.meta.size.w, json.meta.size.h, (x, y) => x * 4096 + y);
  const scan = await scanAssets({ root: folderOf({ "assets/it.json": read(path), "assets/it.png": image }) });
  return { json, image, scan, clips: clipsIn(scan, "it.json") };
}
const cells = (clips) =>
  Object.fromEntries(
    Object.entries(clips).map(([name, frames]) => [name, frames.map(({ region }) => region.x / region.width)]),
  );

it("imports an Aseprite array with no tags", async () => {
  const { scan, clips } = await imported("aseprite/boonga.json", read("aseprite/boonga.png"));

  expect(scan.keys).toEqual(["it", "it.json"]);
  expect([cells(clips), clips.idle.map(({ ms }) => ms)]).toEqual([{ idle: [0, 1] }, [250, 250]]);
});

it("keeps Aseprite's directions and durations", async () => {
  const { json, clips } = await imported("aseprite/peachy-countAndColours.json");

  expect(cells(clips)).toEqual({
    Numbers: [0, 1, 2, 3],
    Colours: [4, 5, 6, 7, 8, 9, 10],
    NumbersDown: [14, 13, 12, 11],
    PingPong: [15, 16, 17, 18, 17, 16],
  });
  for (const { region, ms } of Object.values(clips).flat()) expect(ms).toBe(json.frames[region.x / 32].duration);
});

it("imports an Aseprite hash whose tags are poses", async () => {
  const { clips } = await imported("aseprite/peachy-man.json");

  expect(cells(clips)).toEqual({
    ...{ IdleDown: [0], WalkDown: [1, 2], IdleUp: [3], WalkUp: [4, 5] },
    ...{ IdleRight: [6], WalkRight: [7, 8], IdleLeft: [9], WalkLeft: [10, 11] },
  });
});

it.each([
  ["building1", { star: 4, goldmine_10: 1 }],
  ["fighter", { rollSequence: 30 }],
])("gives each frame of %s as sharp cuts, turns and pads it", async (name, lengths) => {
  const { json, image, scan, clips } = await imported(`texturepacker/${name}.json`);

  expect(Object.fromEntries(Object.entries(clips).map(([clip, { length }]) => [clip, length]))).toEqual(lengths);
  for (const [file, { frame, rotated, spriteSourceSize: at, sourceSize }] of Object.entries(json.frames)) {
    const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
    const cut = await sharp(image).extract({ left: frame.x, top: frame.y, width, height }).toBuffer();
    const upright = pictureOf(
      await sharp(cut)
        .rotate(rotated ? 270 : 0)
        .toBuffer(),
    );
    const inside = (x, y) => x >= 0 && y >= 0 && x < frame.w && y < frame.h;
    const expected = Array.from({ length: sourceSize.h }, (_, y) =>
      Array.from({ length: sourceSize.w }, (_, x) =>
        inside(x - at.x, y - at.y) ? upright.at(x - at.x, y - at.y) : null,
      ),
    );
    expect(JSON.stringify(pixelsOf(scan, `it.${file.replace(".png", "")}`)) === JSON.stringify(expected), file).toBe(
      true,
    );
  }
});
