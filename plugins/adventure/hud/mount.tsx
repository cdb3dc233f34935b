/** @jsxImportSource inkgate */
import { checkKeys, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { projection } from "../../screen/world/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Look } from "./look.ts";
import type { Api, Box, LayerName, Widget, Words } from "./types.ts";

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

/** Each widget is a projection, `hud.<name>`, on a layer of its own: one that comes and goes keeps its place. */
export function mountWidgets(deps: Deps, widgets: Readonly<Record<string, Widget>>, hud: Api, words: Words): void {
  const { adventure, world, i18n, stage } = deps;
  const { program } = adventure;
  for (const [name, widget] of Object.entries(widgets)) {
    if (typeof widget?.view !== "function") {
      throw new InkgateError(`The widget "${name}" has no view.`, "Pass what defineWidget or inventory() returns.");
    }
    checkKeys(`The widget "${name}"`, widget, ["box", "layer", "if", "from", "view"]);
    const { box = WHOLE_VIEW, layer = "hud", if: shown } = widget;
    checkKeys(`The box of the widget "${name}"`, box, ["left", "top", "right", "bottom", "width", "height"]);
    if (shown) program.testOf(shown);
    world.addLayer(`hud.${name}`, { z: FIRST_Z + heightOf(name, layer) });
    world.mount(
      projection({
        name: `hud.${name}`,
        layer: `hud.${name}`,
        from(player, _, screen) {
          if (screen.resource(StageView).scene === null) return undefined;
          const holds = (condition: NonNullable<typeof shown>): boolean => adventure.holds(condition, player);
          if (shown && !holds(shown)) return undefined;
          screen.watch(i18n.locale);
          const read = { program, facts: adventure.facts(player), holds, screen, adventure, stage, hud, words };
          const data = widget.from ? widget.from(read) : null;
          return data === undefined ? undefined : { data, look: screen.watch(hud.look) };
        },
        view: ({ data, look }) => (
          <column key={name} style={styleOf(box, look)}>
            {widget.view(data, { look, hud })}
          </column>
        ),
      }),
    );
  }
}
