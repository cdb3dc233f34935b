// Draws every picture into assets/: `bun examples/showcase/art/draw.ts [part of a name]`.
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { CAST } from "./cast.ts";
import { ITEMS, spark } from "./items.ts";
import { byHand, type Drawing, edged, type Picture, place } from "./pen.ts";
import { poster } from "./poster.ts";
import { bakery, bars, loaves, observatory, office, vault } from "./rooms.ts";
import { harbour, mud, point, tide } from "./shore.ts";
import { bunting, dial, hills, openVault, roofs, sky, square, yard } from "./town.ts";

/** Drawn round each picture and then cut off, so that wavering lines leave no gap at its edges. */
const MARGIN = 10;

/** A background is stretched to its scene, so it can be finer than the view. */
const backdrop = (drawing: Drawing, width = 1280): Picture => ({
  size: [width, 576],
  scale: 1.5,
  drawing: byHand(drawing),
});
const layer = (drawing: Drawing, width = 1280, height = 576): Picture => ({ size: [width, height], drawing });
const item = (drawing: Drawing, side: number): Picture => ({
  size: [100, 100],
  scale: side / 100,
  drawing: edged(drawing),
});

const PICTURES: Record<string, Picture> = {
  ...CAST,
  ...Object.fromEntries(Object.entries(ITEMS).map(([name, drawing]) => [`items/${name}`, item(drawing, 128)])),
  ...Object.fromEntries(
    ["new", "crescent", "half", "gibbous", "full"].map((name, at) => [
      `yard/${name}`,
      { ...layer(dial(at / 4), 200, 200), scale: 1.5 },
    ]),
  ),
  "title/roofs": layer(poster, 1280, 724),
  "common/sky": layer(sky),
  "common/spark": layer(spark, 32, 32),
  "square/town": backdrop(square, 2240),
  "square/hills": layer(hills, 1680),
  "square/bunting": layer(bunting, 2500, 100),
  "harbour/quay": backdrop(harbour),
  "harbour/boot": item(ITEMS.boot, 66),
  "harbour/bottle": item(ITEMS.bottle, 62),
  "harbour/net": item(ITEMS.net, 130),
  "bakery/room": backdrop(bakery),
  "bakery/loaves": layer(loaves, 320, 130),
  "bakery/yeast": item(ITEMS.yeast, 80),
  "office/room": backdrop(office),
  "roofs/tiles": backdrop(roofs),
  "observatory/dome": backdrop(observatory),
  "yard/walls": backdrop(yard),
  "yard/open": layer(openVault, 280, 280),
  "vault/room": backdrop(vault),
  "vault/bars": layer(bars, 240, 356),
  "point/cliff": backdrop(point),
  "point/mud": layer(mud),
  "point/tide": layer(tide),
};

for (const [name, { size, drawing, scale = 1 }] of Object.entries(PICTURES)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const [width, height] = [Math.round(size[0] * scale), Math.round(size[1] * scale)];
  const margin = Math.round(MARGIN * scale);
  const source = `<svg xmlns="http://www.w3.org/2000/svg" width="${width + 2 * margin}" height="${height + 2 * margin}">${place(margin, margin, drawing, scale)}</svg>`;
  const file = fileURLToPath(new URL(`../assets/${name}.webp`, import.meta.url));
  await mkdir(dirname(file), { recursive: true });
  await sharp(Buffer.from(source))
    .extract({ left: margin, top: margin, width, height })
    .webp({ quality: 82, alphaQuality: 85, smartSubsample: true })
    .toFile(file);
}
