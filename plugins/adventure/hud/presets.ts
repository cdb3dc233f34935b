import type { Program } from "../../../src/adventure/index.ts";
import { designedRoom } from "./look.ts";
import { type Parts, phoneLayout } from "./phone-layouts.ts";
import type { Layout, Room, Widget } from "./types.ts";
import {
  characterPanel,
  chatLog,
  cursor,
  dialogueBox,
  endCard,
  heroes,
  hotspots,
  inventory,
  lesson,
  panel,
  speech,
  statusLine,
  topBar,
  verbBar,
  verbCoin,
  verbWheel,
} from "./widgets/index.ts";

/** In HUD units: the space at the view's edge. */
const EDGE = 2;

/** The heights of a line of text with room around it, and of a row of buttons. */
const lineOf = ({ line }: Room): number => line + 3;
const rowOf = ({ line, tap }: Room): number => Math.max(line + 6, tap + 1);

type Wide = (program: Program, room: Room) => Layout;
type Band = Pick<Layout, "widgets"> & { readonly height: number };

function shared(dialogue: { right?: number; least?: number } = {}): Record<string, Widget> {
  return {
    hotspots: hotspots(),
    lesson: lesson(),
    speech: speech(),
    dialogueBox: dialogueBox({
      box: { left: 0, top: 0, right: dialogue.right ?? 0, bottom: 0 },
      least: dialogue.least ?? 0,
    }),
    verbCoin: verbCoin(),
    endCard: endCard(),
    cursor: cursor(),
  };
}

/** Eight slots: in a row when every item has a picture, and otherwise wide enough for a name. */
function slotsOf({ items }: Program, rows = 2): { columns: number; rows: number } {
  const pictured = items.size > 0 && [...items.values()].every(({ spec }) => spec.icon !== undefined);
  return pictured ? { columns: 8, rows: 1 } : { columns: 4, rows };
}

/** The band under the scene. Its top row holds the playable characters and the status line. */
function band({ heroes: { length } }: Program, room: Room, controls: number, right = 0): Band {
  const names = length > 1 ? Math.min(140, length * Math.max(34, room.heroWidth + 7)) : 0;
  const row = length > 1 ? Math.max(lineOf(room), room.tap) : lineOf(room) - 2;
  const height = row + 2 + controls + EDGE;
  const top = { bottom: controls + EDGE + 1, height: row };
  const widgets = {
    panel: panel({ box: { left: 0, right, bottom: 0, height }, edge: "top" }),
    heroes: heroes({ box: { ...top, left: EDGE, width: names } }),
    statusLine: statusLine({ box: { ...top, left: names + 2 * EDGE, right: right + 2 * EDGE } }),
  };
  return { height, widgets: { ...shared({ right, least: height }), ...widgets } };
}

const classic: Wide = (program, room) => {
  const rows = program.verbs.size > 6 ? 3 : 2;
  const columns = Math.ceil(program.verbs.size / rows);
  const width = Math.max(Math.min(150, columns * 42), Math.min(room.width * 0.6, columns * (room.verbWidth + 6)));
  const controls = { bottom: EDGE, height: rows * rowOf(room) };
  const { height, widgets } = band(program, room, controls.height);
  return {
    clicks: "best",
    bands: { bottom: height },
    widgets: {
      ...widgets,
      verbBar: verbBar({ columns, box: { ...controls, left: EDGE, width } }),
      inventory: inventory({ ...slotsOf(program, rows), box: { ...controls, left: width + 3 * EDGE, right: EDGE } }),
    },
  };
};

const slotHeight = ({ line, tap }: Room): number => Math.max(2 * line + 4, tap);

const coin: Wide = (program, room) => {
  const box = { left: EDGE, right: EDGE, bottom: EDGE, height: slotHeight(room) };
  const { height, widgets } = band(program, room, box.height);
  return {
    clicks: "coin",
    bands: { bottom: height },
    widgets: { ...widgets, inventory: inventory({ columns: 8, rows: 1, box }) },
  };
};

const rich: Wide = (program, room) => {
  const [side, bar, slots] = [61 + 5 * room.line, lineOf(room) + 1, 2 * rowOf(room)];
  const [wheel, cards] = [
    Math.max(3 * rowOf(room) + 13, Math.ceil(program.verbs.size / 2) * (room.tap + 1)),
    4 * room.line + 11,
  ];
  const { height, widgets } = band(program, room, slots, side);
  const aside = { right: EDGE, width: side - 2 * EDGE - 1 };
  return {
    clicks: "best",
    bands: { top: bar, right: side, bottom: height },
    widgets: {
      ...widgets,
      sidePanel: panel({ box: { top: 0, right: 0, bottom: 0, width: side }, edge: "left" }),
      topBar: topBar({ box: { left: 0, top: 0, right: side, height: bar } }),
      characterPanel: characterPanel({ box: { ...aside, top: EDGE, height: cards } }),
      chatLog: chatLog({ box: { ...aside, top: cards + 2 * EDGE, bottom: wheel + 2 * EDGE } }),
      verbWheel: verbWheel({ box: { ...aside, bottom: EDGE, height: wheel } }),
      inventory: inventory({
        ...slotsOf(program),
        box: { left: EDGE, right: side + EDGE, bottom: EDGE, height: slots },
      }),
    },
  };
};

const modern: Wide = (_, room) => ({
  clicks: "ask",
  bands: {},
  widgets: {
    ...shared(),
    cursor: cursor({ sentence: true }),
    statusLine: statusLine({
      overScene: true,
      box: { left: EDGE, right: EDGE, bottom: rowOf(room) + EDGE, height: lineOf(room) },
    }),
    heroes: heroes({ box: { left: 7 * room.line, right: EDGE, top: EDGE, height: rowOf(room) }, justify: "end" }),
    inventory: inventory({
      drawer: true,
      columns: 8,
      rows: 1,
      box: { left: EDGE, right: EDGE, top: EDGE, height: rowOf(room) + slotHeight(room) + 8 },
    }),
  },
});

/** A preset that is laid out like this on a desktop, and has these parts on a phone. */
function preset(wide: Wide, parts: Parts): (program: Program, room?: Room) => Layout {
  return (program, room = designedRoom(program)) => {
    const layout = wide(program, room);
    if (room.shape === "wide") return layout;
    const phone = phoneLayout(program, room, parts);
    return { ...phone, clicks: layout.clicks, widgets: { ...shared(), ...phone.widgets } };
  };
}

export const presets = {
  classic: /* @__PURE__ */ preset(classic, { verbs: "verbBar" }),
  coin: /* @__PURE__ */ preset(coin, {}),
  rich: /* @__PURE__ */ preset(rich, { verbs: "verbWheel", panels: true }),
  modern: /* @__PURE__ */ preset(modern, {}),
};
