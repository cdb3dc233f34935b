import { InkgateError } from "../../../src/kernel/index.ts";
import { TEXT_STYLE_KEYS, type TextTypes } from "../text/index.ts";
import { sameData } from "../world/index.ts";
import { contentOf, remeasure } from "./content.ts";
import { applyFlex, type FlexValues } from "./flex.ts";
import { type Host, isInteractive, pathOf } from "./nodes.ts";
import { readableBox, readableText, readingOf } from "./reading.ts";
import type { Stage } from "./stage.ts";
import { BOX_KEYS, checkStyle, type Flags, PLACEMENT_KEYS, resolve, type Style } from "./style.ts";
import { defaultsOf } from "./tag-defaults.ts";

const known = /* @__PURE__ */ (() => ({
  box: new Set(`${PLACEMENT_KEYS} ${BOX_KEYS}`.split(" ")),
  text: new Set([...PLACEMENT_KEYS.split(" "), ...TEXT_STYLE_KEYS]),
}))();

export function viewFlags({ renderer, config }: Stage): Flags {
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
export function restyle(stage: Stage, host: Host, view: Flags): void {
  const [flags, direction] = [host.flags, host.values.direction];
  const attempt = <Result>(work: () => Result): Result | undefined => stage.attempt(() => pathOf(host), work);
  host.flags = flagsOf(host);
  const given = attempt(() => valuesOf(host, { ...view, ...host.flags })) ?? {};
  const own = host.tag === "text" ? takeText(stage, host, given) : given;
  const reading = readingOf(stage, host);
  if (reading && host.text && ((given as TextTypes.TextStyle).base ?? "body") !== reading.exempt) {
    host.text = { ...host.text, style: readableText(reading, host.text.style) };
  }
  attempt(() => {
    const values = { ...defaultsOf(stage, host, own), ...own };
    setFlex(stage, host, reading ? readableBox(reading, host, values) : values);
  });
  attempt(() => checkProps(host));
  remeasure(stage, host);
  const { keepInside, fit } = host.values;
  stage.pinned[fit || (keepInside ?? false) !== false ? "add" : "delete"](host);
  stage.bound[host.props.bind ? "add" : "delete"](host);
  stage.unpainted.add(host);
  if (direction !== host.values.direction || !sameData(flags, host.flags)) {
    for (const kid of host.kids) stage.unstyled.add(kid);
  }
}

export function setFlex({ yoga, renderer }: Stage, host: Host, values: FlexValues): void {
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
    checkStyle(style, tag === "text" ? known.text : known.box, `<${tag}>`);
    return resolve(style as Style, flags);
  }
  if (tag === "text") return { base: style } as FlexValues;
  throw new InkgateError(
    `Its style is the string "${style}".`,
    "Only <text> takes the key of a style. Pass an object.",
  );
}

/** Gives a `<text>` its content and its text style, and returns the rest of its style. */
function takeText(stage: Stage, host: Host, given: FlexValues): FlexValues {
  const part = (forText: boolean): object =>
    Object.fromEntries(Object.entries(given).filter(([key]) => TEXT_STYLE_KEYS.includes(key) === forText));
  const where = (): string => pathOf(host);
  const style = stage.attempt(where, () => stage.text.style(part(true) as TextTypes.TextStyle));
  const content = stage.attempt(where, () => {
    const shown = contentOf(stage, host);
    // Content that is refused must be so here, and not later inside the layout.
    stage.text.plain(shown);
    return shown;
  });
  host.text = { content: content ?? "", style: style ?? stage.text.style("body") };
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
