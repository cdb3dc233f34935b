import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import type { Renderer } from "../renderer/index.ts";
import { literal, type TextTypes } from "../text/index.ts";
import { sameData, type World } from "../world/index.ts";
import { entityOf, type Host } from "./nodes.ts";
import type { Binding } from "./props.ts";
import type { UiState } from "./state.ts";

/** What a `<text>` shows: its bound value, its `content`, or its children. */
export function contentOf(ui: UiState, host: Host): TextTypes.Content {
  const { bind, content, children } = host.props;
  if (bind) return boundValue(ui, host, bind);
  const given = ([content ?? children] as unknown[]).flat(8);
  const pieces = given.filter((piece) => piece !== undefined && piece !== null && typeof piece !== "boolean");
  if (!pieces.some(isRecord)) return pieces.join("");
  if (pieces.length === 1) return pieces[0] as TextTypes.Content;
  throw new InkgateError(
    "It holds a message or an element beside other text.",
    "Put the whole sentence in one message.",
  );
}

function boundValue({ world }: UiState, host: Host, bind: Binding): string {
  let data: object | undefined;
  if ("resource" in bind) data = world.resource(bind.resource);
  else {
    const entity = bind.target === undefined ? entityOf(host) : (world.resolve(bind.target) ?? 0);
    // Before the first layout there is no entity yet, only the components that it will get.
    const given = host.props.components?.find((one) => one && one.type === bind.component) || undefined;
    data = world.get(entity, bind.component as World.Component) ?? given?.value ?? bind.component.defaults;
  }
  if (!(bind.field in data))
    throw new InkgateError(`It is bound to no field "${bind.field}".`, `Use ${Object.keys(data).join(", ")}.`);
  const value: unknown = data[bind.field as keyof typeof data];
  // A counter that is being tweened passes through fractions.
  return literal(String(typeof value === "number" ? Math.round(value) : (value ?? "")));
}

export function textureOf({ tag, props }: Host): string | undefined {
  return tag === "image" ? props.texture : tag === "icon" ? props.name : undefined;
}

/** Lets the layout ask a text or a picture for its size, and ask again if that size may be another now. */
export function remeasure(ui: UiState, host: Host): void {
  const { text, flex } = host;
  const picture = pictureSize(ui, host);
  const by = picture ?? (text && [text.content, { ...text.style, fill: 0, stroke: 0 }]);
  if (!by || sameData(by, host.measuredBy)) return;
  const { MEASURE_MODE_UNDEFINED: free, MEASURE_MODE_EXACTLY: exact } = ui.yoga;
  host.measuredBy = by;
  flex.setMeasureFunc((width, across, height, down) => {
    if (!picture) return textSize(ui, host, across === free ? undefined : width);
    const aspect = picture.width / picture.height || 1;
    if (across === exact && host.values.width !== undefined) return { width, height: width / aspect };
    return down === exact && host.values.height !== undefined ? { width: height * aspect, height } : picture;
  });
  flex.markDirty();
}

export function textSize({ text, trialLocale }: UiState, host: Host, width: number | undefined): Renderer.Size {
  const room = width === undefined ? undefined : Math.floor(width + 0.01);
  return text.measure(host.text?.content ?? "", host.text?.style, { width: room, locale: trialLocale });
}

function pictureSize({ assets }: UiState, host: Host): Renderer.Size | undefined {
  const texture = textureOf(host);
  if (!texture) return undefined;
  const { region, columns = 1, rows = 1 } = host.props;
  const { width, height } = region ?? assets.image(texture);
  return { width: width / columns, height: height / rows };
}
