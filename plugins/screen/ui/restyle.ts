import { InkgateError } from "../../../src/kernel/index.ts";
import { TEXT_STYLE_KEYS, type TextTypes } from "../text/index.ts";
import { sameData } from "../world/index.ts";
import { contentOf, remeasure } from "./content.ts";
import { applyFlex, type FlexValues } from "./flex.ts";
import { type Host, isInteractive } from "./nodes.ts";
import { readableBox, readableText, readingOf } from "./reading.ts";
import type { UiState } from "./state.ts";
import { BOX_KEYS, checkStyle, type Flags, PLACEMENT_KEYS, resolve, type Style } from "./style.ts";
import { defaultsOf } from "./tag-defaults.ts";

const TEXT_KEYS = /* @__PURE__ */ (() => new Set([...PLACEMENT_KEYS, ...TEXT_STYLE_KEYS]))();

export function viewFlags({ renderer, config }: UiState): Flags {
  const { width, height } = renderer.viewport();
  const { tall, wide } = config.breakpoints;
  return {
    portrait: height >= width,
    landscape: width > height,
    tall: height / width >= tall,
    wide: width / height >= wide,
  };
}

/** Works out a host's flags and style again, and those of the tags inside it if they depend on what changed. */
export function restyle(ui: UiState, host: Host, view: Flags): void {
  const [flags, direction] = [host.flags, host.values.direction];
  host.flags = flagsOf(host);
  const given = ui.attempt(host, () => valuesOf(host, { ...view, ...host.flags })) ?? {};
  const own = host.tag === "text" ? takeText(ui, host, given) : given;
  const reading = readingOf(ui, host);
  if (reading && host.text && ((given as TextTypes.TextStyle).base ?? "body") !== reading.exempt) {
    host.text = { ...host.text, style: readableText(reading, host.text.style) };
  }
  ui.attempt(host, () => {
    const values = { ...defaultsOf(ui, host, own), ...own };
    setFlex(ui, host, reading ? readableBox(reading, host, values) : values);
  });
  ui.attempt(host, () => checkProps(host));
  remeasure(ui, host);
  const { keepInside, fit } = host.values;
  ui.pinned[fit || (keepInside ?? false) !== false ? "add" : "delete"](host);
  ui.bound[host.props.bind ? "add" : "delete"](host);
  ui.unpainted.add(host);
  if (direction !== host.values.direction || !sameData(flags, host.flags)) {
    for (const kid of host.kids) ui.unstyled.add(kid);
  }
}

export function setFlex({ yoga, renderer }: UiState, host: Host, values: FlexValues): void {
  const before = host.values;
  host.values = values;
  host.flex.setOverflow(host.tag === "scroll" ? yoga.OVERFLOW_SCROLL : yoga.OVERFLOW_VISIBLE);
  applyFlex(yoga, host.flex, before, values, renderer.viewport().safeArea);
}

/** A label takes the state of its button. A control takes only `disabled` and `covered` from what it is in. */
function flagsOf(host: Host): Host["flags"] {
  const around = host.parent?.flags ?? {};
  const inherited = isInteractive(host) ? { disabled: around.disabled, covered: around.covered } : around;
  const set = [inherited, host.live, host.props.state ?? {}].flatMap((flags) => Object.entries(flags));
  const flags = Object.fromEntries(set.filter(([, on]) => on));
  return flags.disabled ? { ...flags, hover: false, pressed: false } : flags;
}

function valuesOf({ tag, props: { style = {} } }: Host, flags: Flags): FlexValues {
  if (typeof style !== "string") {
    checkStyle(style, tag === "text" ? TEXT_KEYS : BOX_KEYS, `<${tag}>`);
    return resolve(style as Style, flags);
  }
  if (tag === "text") return { base: style } as FlexValues;
  throw new InkgateError(
    `Its style is the string "${style}".`,
    "Only <text> takes the key of a style. Pass an object.",
  );
}

/** Gives a `<text>` its content and its text style, and returns the rest of its style. */
function takeText(ui: UiState, host: Host, given: FlexValues): FlexValues {
  const part = (forText: boolean): object =>
    Object.fromEntries(Object.entries(given).filter(([key]) => TEXT_STYLE_KEYS.includes(key) === forText));
  const style = ui.attempt(host, () => ui.text.style(part(true) as TextTypes.TextStyle));
  const content = ui.attempt(host, () => {
    const shown = contentOf(ui, host);
    // Content that is refused must be so here, and not later inside the layout.
    ui.text.plain(shown);
    return shown;
  });
  host.text = { content: content ?? "", style: style ?? ui.text.style("body") };
  return part(false);
}

function checkProps({ tag, props }: Host): void {
  if (tag === "button" && props.intent !== undefined && props.local !== undefined) {
    throw new InkgateError(
      "It has both an intent and a local write.",
      "Keep one: local state never reaches the graph.",
    );
  }
}
