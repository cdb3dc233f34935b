import { Shape, Transform } from "../renderer/index.ts";
import { Order, Parent } from "../world/index.ts";
import { closest, entityOf, type Host } from "./nodes.ts";
import { rectOf, type UiState } from "./state.ts";

const AXES = {
  x: { at: "x", size: "width", across: "y", breadth: "height", end: "EDGE_RIGHT" },
  y: { at: "y", size: "height", across: "x", breadth: "width", end: "EDGE_BOTTOM" },
} as const;

export const axisOf = ({ props }: Host): (typeof AXES)["x" | "y"] => AXES[props.axis === "x" ? "x" : "y"];

/** The width of a thin line that still shows well in this view: 1 at 320×180, and 4 at 1920×1080. */
export function hairline({ renderer }: UiState): number {
  const { width, height } = renderer.viewport();
  return Math.max(1, Math.round(Math.min(width, height) / 270));
}

/** The children of a `<scroll>` are in an entity of their own, so scrolling moves one thing and needs no layout. */
export function paintScroll(ui: UiState, host: Host): void {
  const { world, yoga } = ui;
  const { at, size, across, breadth, end } = axisOf(host);
  const inside = Parent({ entity: entityOf(host) });
  host.scroll ??= { offset: 0, max: 0, content: world.createView([inside]), bar: world.createView([inside]) };
  const { scroll, box, props } = host;
  const reach = host.kids.reduce(
    (far, kid) => Math.max(far, kid.box[at] + kid.box[size] + kid.flex.getComputedMargin(yoga[end])),
    0,
  );
  const max = Math.max(0, Math.ceil(reach + host.flex.getComputedPadding(yoga[end]) - box[size]));
  scroll.offset = props.follow && scroll.offset >= scroll.max ? max : Math.min(scroll.offset, max);
  scroll.max = max;
  scroll.content.update([inside, Transform({ [at]: 0 - Math.round(scroll.offset) })]);

  const thickness = 2 * hairline(ui);
  const length = Math.max(3 * thickness, Math.round(box[size] ** 2 / (box[size] + max)));
  const along = max > 0 ? Math.round(((box[size] - length) * scroll.offset) / max) : 0;
  const { bar = 0xaaaaaa } = props;
  scroll.bar.update([
    inside,
    Order({ value: 1 }),
    Transform({ [at]: along, [across]: box[breadth] - thickness }),
    max > 0 &&
      bar !== false &&
      Shape({ [size]: length, [breadth]: thickness, radius: thickness > 2 ? thickness / 2 : 0, fill: bar }),
  ]);
}

/** Whether it moved. */
export function scrollBy(ui: UiState, host: Host, distance: number): boolean {
  const { scroll } = host;
  const offset = scroll ? Math.max(0, Math.min(scroll.max, scroll.offset + distance)) : 0;
  if (!scroll || host.gone || offset === scroll.offset || Number.isNaN(offset)) return false;
  scroll.offset = offset;
  paintScroll(ui, host);
  ui.time.wake();
  return true;
}

/** The nearest list around a host, or the host itself, that has more content than room. */
export function scrollerOf(host: Host | undefined): Host | undefined {
  return closest(host, ({ scroll }) => scroll && scroll.max > 0);
}

/** Scrolls the lists around a host by as little as brings it into view. */
export function scrollTo(ui: UiState, host: Host): void {
  for (let list = scrollerOf(host.parent); list; list = scrollerOf(list.parent)) {
    const { at, size } = axisOf(list);
    const [inner, outer] = [rectOf(ui, host), rectOf(ui, list)];
    const [before, beyond] = [inner[at] - outer[at], inner[at] + inner[size] - outer[at] - outer[size]];
    scrollBy(ui, list, (Math.min(before, Math.max(0, beyond)) * list.box[size]) / outer[size]);
  }
}
