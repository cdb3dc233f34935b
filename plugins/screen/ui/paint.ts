import { Cursor, HitArea, Touchable } from "../input/index.ts";
import { Appearance, Clip, NineSlice, Shape, Sprite, Transform } from "../renderer/index.ts";
import { Text } from "../text/index.ts";
import { Order, Parent, type World } from "../world/index.ts";
import { Box, LocalWrite } from "./components.ts";
import { textureOf } from "./content.ts";
import { entityOf, type Host, isPressable, takesInput } from "./nodes.ts";
import { hairline, paintScroll } from "./scroll.ts";
import { countChange, type UiState } from "./state.ts";
import { transformOf } from "./transform.ts";

const TOP_LEFT = { x: 0, y: 0 };

/** Writes a host to its entity. The entity is made here, after the layout, so that an enter motion knows its rest. */
export function paint(ui: UiState, host: Host): void {
  if (!ui.unpainted.delete(host)) return;
  const { world } = ui;
  if (host.parent) paint(ui, host.parent);
  const parent = host.parent ? (host.parent.scroll?.content.entity ?? entityOf(host.parent)) : host.holder;
  const own = componentsOf(ui, host, parent);
  const write = (components: World.Components): true => {
    host.view?.update(components, host.props);
    host.view ??= world.createView(components, host.props.motion, host.props);
    return true;
  };
  const isNew = !host.view;
  const written = ui.attempt(host, () => write([...own, ...(host.props.components ?? [])]));
  if (!written) write(own);
  if (isNew) enrol(ui, host);
  if (host.tag === "scroll") paintScroll(ui, host);
  paintRing(ui, host);
  ui.counts.paints += 1;
  countChange(ui, host);
}

/** An element's address is its key in its projection, after the key of its item if the projection is a list. */
function enrol({ world, byEntity }: UiState, host: Host): void {
  const address = world.addressOf(host.holder);
  byEntity.set(entityOf(host), host);
  if (!address || !host.key) return;
  world.name(entityOf(host), { ...address, key: address.key === "" ? host.key : `${address.key}/${host.key}` });
}

function componentsOf(ui: UiState, host: Host, parent: World.Entity): World.Components {
  const { tag, props, values, text, flags } = host;
  const { fill, fillAlpha, stroke, strokeWidth, radius, nineSlice, tint, alpha } = values;
  const { fit = "contain", frame, columns, rows, region, flipX, flipY, local } = props;
  const size = { width: host.box.width, height: host.box.height };
  const [texture, touchable] = [textureOf(host), takesInput(host)];
  const cursor = props.cursor ?? (isPressable(host) && !flags.disabled && (tag === "input" ? "text" : "pointer"));
  return [
    Parent({ entity: parent }),
    Order({ value: host.index }),
    Box(host.box),
    Transform(transformOf(ui, host, parent)),
    Appearance({ alpha }),
    (fill ?? stroke) !== undefined && Shape({ ...size, fill, fillAlpha, stroke, strokeWidth, radius }),
    nineSlice !== undefined && NineSlice({ ...size, texture: nineSlice, tint }),
    // To a sprite, a size of 0 means the picture's own.
    texture !== undefined &&
      size.width * size.height > 0 &&
      Sprite({ ...size, texture, anchor: TOP_LEFT, tint, fit, frame, columns, rows, region, flipX, flipY }),
    text && Text({ ...text, anchor: TOP_LEFT, width: size.width, reveal: props.reveal }),
    (values.overflow === "hidden" || tag === "scroll") && Clip({ ...size, radius }),
    touchable && Touchable(),
    touchable && HitArea(size),
    cursor !== false && Cursor({ css: cursor }),
    local !== undefined && typeof local !== "string" && LocalWrite({ patch: local }),
  ];
}

/** The ring lies inside the element, where no list cuts it off. */
function paintRing(ui: UiState, host: Host): void {
  const { style } = host.props;
  if (!host.live.focus || (typeof style === "object" && style.is?.focus)) {
    host.ring?.leave();
    host.ring = undefined;
    return;
  }
  const { width, height } = host.box;
  const ring = [
    Parent({ entity: entityOf(host) }),
    Order({ value: Number.MAX_SAFE_INTEGER }),
    Shape({ width, height, radius: host.values.radius, stroke: ui.config.focusRing, strokeWidth: hairline(ui) }),
  ];
  host.ring?.update(ring);
  host.ring ??= ui.world.createView(ring);
}
