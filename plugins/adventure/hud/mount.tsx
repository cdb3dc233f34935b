/** @jsxImportSource inkgate */
import { checkKeys, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { type Renderer, Viewport } from "../../screen/renderer/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { projection } from "../../screen/world/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Look } from "./look.ts";
import type { Api, Box, LayerName, Widget } from "./types.ts";
import { createWords } from "./words.ts";

const LAYERS: readonly LayerName[] = ["scene", "panel", "hud", "speech", "dialog", "menu", "curtain", "cursor"];
/** The HUD's layers start at the world's layer "ui", and end under the popups. */
const FIRST_Z = 1000;
const WHOLE_VIEW: Box = { left: 0, top: 0, right: 0, bottom: 0 };

/** Gives a widget's `view` the type of what its `from` returns. */
export function defineWidget<Data>(widget: Widget<Data>): Widget {
  return widget;
}

function heightOf(name: string, layer: LayerName | number): number {
  const height = typeof layer === "number" ? layer : LAYERS.indexOf(layer) * 100;
  if (height >= 0 && height < 1000) return height;
  const fix = `${didYouMean(String(layer), LAYERS)}Use ${LAYERS.join(", ")}, or a number from 0 to 999.`;
  throw new InkgateError(`The widget "${name}" is on the layer ${JSON.stringify(layer)}.`, fix);
}

function styleOf(box: Box, { px }: Look): Ui.Style {
  const lengths = Object.entries(box).map(([key, length]) => [key, px(length)]);
  return { position: "absolute", reason: "a widget's box", ...Object.fromEntries(lengths) };
}

export function sizeOf(box: Box, { px }: Look, view: Renderer.Size): Renderer.Size {
  const { left = 0, top = 0, right = 0, bottom = 0, width, height } = box;
  return {
    width: width === undefined ? view.width - px(left) - px(right) : px(width),
    height: height === undefined ? view.height - px(top) - px(bottom) : px(height),
  };
}

/**
 * Each widget is a projection, `hud.<name>`, on a layer of its own: one that comes and goes keeps its place. `current`
 * gives it as the window has it now, so its elements and their state last through a resize.
 */
export function mountWidget(deps: Deps, hud: Api, name: string, current: () => Widget | undefined): void {
  const { adventure, world, i18n, stage } = deps;
  const [{ program }, first] = [adventure, current()];
  if (typeof first?.view !== "function") {
    throw new InkgateError(`The widget "${name}" has no view.`, "Pass what defineWidget or inventory() returns.");
  }
  checkKeys(`The widget "${name}"`, first, ["box", "layer", "if", "from", "view", "pageEnd"]);
  checkKeys(`The box of the widget "${name}"`, first.box ?? {}, ["left", "top", "right", "bottom", "width", "height"]);
  if (first.if) program.testOf(first.if);
  world.addLayer(`hud.${name}`, { z: FIRST_Z + heightOf(name, first.layer ?? "hud") });
  world.mount(
    projection({
      name: `hud.${name}`,
      layer: `hud.${name}`,
      from(player, _, screen) {
        const widget = screen.watch(current);
        if (!widget || screen.watch(() => world.resource(StageView).scene) === null) return undefined;
        const holds = (condition: NonNullable<Widget["if"]>): boolean => adventure.holds(condition, player);
        if (widget.if && !holds(widget.if)) return undefined;
        screen.watch(i18n.locale);
        const facts = adventure.facts(player);
        const read = { program, facts, holds, screen, adventure, stage, hud, words: createWords(deps, () => facts) };
        const data = widget.from ? widget.from(read) : null;
        if (data === undefined) return undefined;
        const [look, { box = WHOLE_VIEW }] = [screen.watch(hud.look), widget];
        return { data, widget, look, style: styleOf(box, look), size: sizeOf(box, look, screen.resource(Viewport)) };
      },
      view: ({ data, widget, look, style, size }) => (
        <column key={name} style={style}>
          {widget.view(data, { look, hud, size })}
        </column>
      ),
    }),
  );
}
