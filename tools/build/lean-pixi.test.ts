import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PIXI_CUTS } from "./lean-pixi.ts";

it.each(Object.entries(PIXI_CUTS))("finds what it cuts from Pixi's %s", (path, cut) => {
  const code = readFileSync(new URL(`../../node_modules/pixi.js/lib/${path}`, import.meta.url), "utf8");
  expect(code.search(cut)).toBeGreaterThan(-1);
});
