import type { Program } from "../../../src/adventure/index.ts";
import { designedRoom, LINE } from "./look.ts";
import { type Parts, phoneLayout } from "./phone-layouts.ts";
import type { Box, Layout, Room, Widget } from "./types.ts";

// A maker's widgets are written for a wide window. These find them their places on a phone.

const PANELS = ["topBar", "chatLog", "characterPanel"];
/** The widgets that a phone's layout has a place for, if there is room. */
const PLACED = [...PANELS, "statusLine", "heroes", "verbBar", "verbWheel", "inventory", "dialogueBox"];
/** With no box of their own these place themselves on the scene, though a phone has a box for them. */
const ON_SCENE = ["speech", "lesson"];

/** The box that a layout has for a widget that it did not make. */
export function placeIn(
  { places, shape = "wide", widgets }: Omit<Layout, "clicks">,
  name: string,
  widget: Widget,
): Box | undefined {
  if (places?.[name] || shape === "wide") return places?.[name];
  return ON_SCENE.includes(name) && !widget.box ? undefined : widgets[name]?.box;
}

/** Where the middle of a box lies along one side of the view, and how long it is there. */
function spanOf(
  from: number | undefined,
  to: number | undefined,
  size: number | undefined,
  view: number,
): [number, number] {
  const length = size ?? view - (from ?? 0) - (to ?? 0);
  return [(from ?? (to === undefined ? 0 : view - to - length)) + length / 2, length];
}

/** The height of a box that stands in a band of a wide layout. Nothing for one that lies on the scene. */
function heightInBand({ bands }: Layout, scene: Room, box: Box): number | undefined {
  const { left = 0, top = 0, right = 0, bottom = 0 } = bands;
  const [x] = spanOf(box.left, box.right, box.width, left + scene.width + right);
  const [y, height] = spanOf(box.top, box.bottom, box.height, top + scene.height + bottom);
  return x < left || x > left + scene.width || y < top || y > top + scene.height ? height : undefined;
}

/**
 * A phone's layout for a preset that has only a wide one. Its widgets of the usual names take the usual places, and its
 * own get a row each if they stood in a band. `move` keeps those that lay on the scene with it.
 */
export function adopt(
  program: Program,
  room: Room,
  wide: Layout,
): { bands: Layout["bands"]; finish(move: (box: Box) => Box): Layout } {
  const has = (name: string): boolean => Object.hasOwn(wide.widgets, name);
  const widgets = Object.entries(wide.widgets).filter(([, { layer }]) => layer !== "panel");
  const banded = widgets.flatMap(([name, { box }]) => {
    const height = box && ![...PLACED, ...ON_SCENE].includes(name) && heightInBand(wide, designedRoom(program), box);
    return height ? [{ name, height: (height * room.line) / LINE }] : [];
  });
  const tallest = room.height / 3 / banded.length;
  const parts: Parts = {
    verbs: (["verbBar", "verbWheel"] as const).find(has),
    panels: PANELS.some(has),
    own: Object.fromEntries(banded.map(({ name, height }) => [name, Math.max(room.tap, Math.min(height, tallest))])),
  };
  const phone = phoneLayout(program, room, parts);
  const finish = (move: (box: Box) => Box): Layout => {
    // The log fills the room under the scene, which would else be blank.
    const isBackdrop = ([name, { layer }]: [string, Widget]): boolean => layer === "panel" || name === "chatLog";
    const backdrops = Object.entries(phone.widgets).filter(isBackdrop);
    const placed = widgets.flatMap(([name, widget]): [string, Widget][] => {
      if (PLACED.includes(name) && !phone.widgets[name]) return [];
      const box = placeIn(phone, name, widget) ?? (widget.box && move(widget.box));
      return [[name, { ...widget, ...(box && { box }) }]];
    });
    return { ...phone, clicks: wide.clicks, widgets: Object.fromEntries([...backdrops, ...placed]) };
  };
  return { bands: phone.bands, finish };
}
