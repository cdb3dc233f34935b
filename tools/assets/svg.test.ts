import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAssets, scanAssets } from "inkgate/assets";
import { expect, it } from "vitest";
import { makePng, pictureOf } from "../../tests/support/browser.ts";
import { folderOf, write } from "../../tests/support/project.ts";

const svg = (inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="4" height="4">${inside}</svg>`;
const RED = '<rect width="4" height="4" fill="#f00"/>';
const linking = (attribute) => svg(`<image width="4" height="4" ${attribute}/>`);
const paper = (colour = 0xff0000) => makePng(4, 4, () => colour);

async function colourOf(root) {
  await buildAssets({ root });
  const name = readdirSync(join(root, "generated/svg")).find((file) => file.startsWith("map."));
  return pictureOf(readFileSync(join(root, "generated/svg", name))).at(2, 2);
}

it.each([
  ["a link", linking('href="old paper.png"')],
  ["an escaped link", linking("xlink:href='../art/Caf%C3%A9 &amp; co.png'")],
  ["a link on the artist's machine", linking('xlink:href="file:///C:/Art/OLD%20PAPER.PNG"')],
  ["a link to another drawing", linking('href="red.svg"')],
  ["a link in a comment", svg(`<!-- <image href="gone.png"/> -->${RED}`)],
  ["a long comment first", `\n<?xml version="1.0"?>\n<!-- ${"licence ".repeat(200)} -->\n${svg(RED)}`],
  ["over 10 MB in one attribute", svg(`<g id="${"a".repeat(11e6)}">${RED}</g>`)],
])("draws an SVG file with %s", async (_, text) => {
  const others = { "assets/old paper.png": paper(), "art/Café & co.png": paper(), "assets/red.svg": svg(RED) };
  expect(await colourOf(folderOf({ "assets/map.svg": text, ...others }))).toBe(0xff0000);
});

it("draws it again when the picture that it links to changes", async () => {
  const root = folderOf({ "assets/map.svg": linking('href="paper.png"'), "assets/paper.png": paper() });
  await colourOf(root);
  write(root, { "assets/paper.png": paper(0x00ff00) });
  expect(await colourOf(root)).toBe(0x00ff00);
});

it.each([
  ["gone.png", 'map.svg: It shows the picture "gone.png"'],
  ["../../outside.png", "not in the game's folder"],
  ["map.svg", "link to each other"],
])("refuses a link to %s", async (link, problem) => {
  const folder = folderOf({ "game/assets/map.svg": linking(`href="${link}"`), "outside.png": paper() });
  await expect(scanAssets({ root: join(folder, "game") })).rejects.toThrow(problem);
});
