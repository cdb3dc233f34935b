import type { FlexValues } from "./flex.ts";
import type { Host } from "./nodes.ts";
import type { Tags } from "./props.ts";
import type { UiState } from "./state.ts";

const DEFAULTS: { readonly [Tag in keyof Tags]?: FlexValues } = {
  screen: { width: "100%", height: "100%" },
  layer: { position: "absolute", reason: "a layer", left: 0, top: 0, right: 0, bottom: 0 },
  row: { direction: "row" },
  stack: { align: "center", justify: "center" },
  button: { direction: "row", align: "center", justify: "center" },
  icon: { maxWidth: "100%", maxHeight: "100%" },
};

/** The style that a tag has in its place before its own `given` style is laid over it. */
export function defaultsOf(ui: UiState, host: Host, given: FlexValues): FlexValues {
  const { tag, parent, props } = host;
  const defaults = { ...DEFAULTS[tag] };
  if (tag === "spacer" && given.width === undefined && given.height === undefined) defaults.grow = 1;
  if (tag === "scroll") Object.assign(defaults, { shrink: 1, direction: props.axis === "x" ? "row" : "column" });
  if (tag === "input") Object.assign(defaults, fieldLook(ui, host));
  if (parent?.tag === "stack" && host.index > 0) Object.assign(defaults, { position: "absolute", reason: "a stack" });
  if (parent?.values.direction?.startsWith("row") && parent.tag !== "scroll" && givesWay(ui, host, given))
    defaults.shrink = 1;
  if (given.keepInside !== undefined && given.keepInside !== false) {
    defaults.maxWidth = ui.renderer.viewport().width - 2 * marginOf(given.keepInside);
  }
  return defaults;
}

export function marginOf(keepInside: number | boolean): number {
  return typeof keepInside === "number" ? keepInside : 0;
}

/** In a row that is too narrow, prose and the boxes around it give way and wrap. Controls and single words do not. */
function givesWay({ text }: UiState, host: Host, given: FlexValues): boolean {
  if (given.width !== undefined || given.fit) return false;
  if (host.text) return /\s|.{12}/.test(text.plain(host.text.content));
  return ["row", "column", "stack", "panel"].includes(host.tag);
}

function fieldLook({ text }: UiState, { props, flags }: Host): FlexValues {
  const { size, fill } = text.style(props.textStyle ?? "body");
  return {
    direction: "row",
    align: "center",
    overflow: "hidden",
    width: 12 * size,
    padding: { x: Math.round(size / 2), y: Math.round(size / 4) },
    fill,
    fillAlpha: flags.focus ? 0.16 : 0.08,
    stroke: fill,
    strokeWidth: Math.max(1, Math.round(size / 20)),
  };
}
