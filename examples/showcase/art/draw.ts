// Draws every picture into assets/: `bun examples/showcase/art/draw.ts [pattern of names]`.
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { CAST, FACES } from "./cast.ts";
import { chart, dial, eyepiece, lock } from "./close-ups.ts";
import { byHand, edged } from "./effects.ts";
import { frame, plate, pocket } from "./hud.ts";
import { ITEMS, spark } from "./items.ts";
import { type Drawing, type Picture, place } from "./pen.ts";
import { poster } from "./poster.ts";
import { bakery, loaves, pans } from "./rooms/bakery.ts";
import { observatory } from "./rooms/observatory.ts";
import { counter, office } from "./rooms/office.ts";
import { bars, bolts, vault } from "./rooms/vault.ts";
import { harbour, mud, point, tide } from "./shore.ts";
import { bunting, hills, openVault, roofs, sky, square, yard } from "./town.ts";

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
  ...FACES,
  ...Object.fromEntries(Object.entries(ITEMS).map(([name, drawing]) => [`items/${name}`, item(drawing, 128)])),
  ...Object.fromEntries(
    ["new", "crescent", "half", "gibbous", "full"].map((name, at) => [`dials/${name}`, layer(dial(at / 4), 200, 200)]),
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
  "bakery/loaves": layer(loaves, 280, 130),
  "bakery/pans": layer(pans, 420, 160),
  "bakery/yeast": item(ITEMS.yeast, 80),
  "office/room": backdrop(office),
  "office/counter": layer(counter, 440, 380),
  "roofs/tiles": backdrop(roofs),
  "observatory/dome": backdrop(observatory),
  "yard/walls": backdrop(yard),
  "yard/open": layer(openVault, 280, 280),
  "vault/room": backdrop(vault),
  "vault/bars": layer(bars, 240, 356),
  "vault/bolts": layer(bolts, 240, 240),
  "dials/door": backdrop(lock),
  "eyepiece/view": backdrop(eyepiece),
  "chart/town": backdrop(chart),
  "hud/frame{nine=28}": layer(frame, 96, 96),
  "hud/plate{nine=16}": layer(plate, 48, 48),
  "hud/pocket{nine=16}": layer(pocket, 48, 48),
  "point/cliff": backdrop(point),
  "point/mud": layer(mud),
  "point/tide": layer(tide),
};

for (const [name, picture] of Object.entries(PICTURES)) {
  const { size, drawing, scale = 1, format = "webp", quality: [quality, alphaQuality] = [76, 90] } = picture;
  if (!new RegExp(process.argv[2] ?? "").test(name)) continue;
  const [width, height] = [Math.round(size[0] * scale), Math.round(size[1] * scale)];
  const margin = Math.round(MARGIN * scale);
  const source = `<svg xmlns="http://www.w3.org/2000/svg" width="${width + 2 * margin}" height="${height + 2 * margin}">${place(margin, margin, drawing, scale)}</svg>`;
  const file = fileURLToPath(new URL(`../assets/${name}.${format}`, import.meta.url));
  await mkdir(dirname(file), { recursive: true });
  await sharp(Buffer.from(source))
    .extract({ left: margin, top: margin, width, height })
    .toFormat(format, { quality, alphaQuality, smartSubsample: true, mozjpeg: true })
    .toFile(file);
}
