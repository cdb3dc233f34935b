import type { Program } from "../../../src/adventure/index.ts";
import type { Layout, Preset, Widget } from "./types.ts";
import {
  characterPanel,
  chatLog,
  cursor,
  dialogueBox,
  endCard,
  heroes,
  hotspots,
  inventory,
  panel,
  speech,
  statusLine,
  topBar,
  verbBar,
  verbCoin,
  verbWheel,
} from "./widgets/index.ts";

/** In HUD units: a line of text with room around it, a row of buttons, and the space at the view's edge. */
const [LINE, ROW, EDGE] = [12, 15, 2];

type Band = Pick<Layout, "widgets"> & { readonly height: number };

function shared(dialogue: { right?: number; least?: number } = {}): Record<string, Widget> {
  return {
    hotspots: hotspots(),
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
function band({ heroes: { length } }: Program, controls: number, right = 0): Band {
  const [row, names] = length > 1 ? [LINE, Math.min(140, length * 34)] : [LINE - 2, 0];
  const height = row + 2 + controls + EDGE;
  const top = { bottom: controls + EDGE + 1, height: row };
  const widgets = {
    panel: panel({ box: { left: 0, right, bottom: 0, height }, edge: "top" }),
    heroes: heroes({ box: { ...top, left: EDGE, width: names } }),
    statusLine: statusLine({ box: { ...top, left: names + 2 * EDGE, right: right + 2 * EDGE } }),
  };
  return { height, widgets: { ...shared({ right, least: height }), ...widgets } };
}

const classic: Preset = (program) => {
  const rows = program.verbs.size > 6 ? 3 : 2;
  const columns = Math.ceil(program.verbs.size / rows);
  const [width, controls] = [Math.min(150, columns * 42), { bottom: EDGE, height: rows * ROW }];
  const { height, widgets } = band(program, controls.height);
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

const coin: Preset = (program) => {
  const { height, widgets } = band(program, 22);
  const box = { left: EDGE, right: EDGE, bottom: EDGE, height: 22 };
  return {
    clicks: "coin",
    bands: { bottom: height },
    widgets: { ...widgets, inventory: inventory({ columns: 8, rows: 1, box }) },
  };
};

const rich: Preset = (program) => {
  const [side, wheel, cards] = [106, 58, 47];
  const { height, widgets } = band(program, 2 * ROW, side);
  const aside = { right: EDGE, width: side - 2 * EDGE - 1 };
  return {
    clicks: "best",
    bands: { top: LINE + 1, right: side, bottom: height },
    widgets: {
      ...widgets,
      sidePanel: panel({ box: { top: 0, right: 0, bottom: 0, width: side }, edge: "left" }),
      topBar: topBar({ box: { left: 0, top: 0, right: side, height: LINE + 1 } }),
      characterPanel: characterPanel({ box: { ...aside, top: EDGE, height: cards } }),
      chatLog: chatLog({ box: { ...aside, top: cards + 2 * EDGE, bottom: wheel + 2 * EDGE } }),
      verbWheel: verbWheel({ box: { ...aside, bottom: EDGE, height: wheel } }),
      inventory: inventory({
        ...slotsOf(program),
        box: { left: EDGE, right: side + EDGE, bottom: EDGE, height: 2 * ROW },
      }),
    },
  };
};

const modern: Preset = () => ({
  clicks: "ask",
  bands: {},
  widgets: {
    ...shared(),
    cursor: cursor({ sentence: true }),
    statusLine: statusLine({ overScene: true, box: { left: EDGE, right: EDGE, bottom: 17, height: LINE } }),
    heroes: heroes({ box: { left: 60, right: EDGE, top: EDGE, height: ROW }, justify: "end" }),
    inventory: inventory({
      drawer: true,
      columns: 8,
      rows: 1,
      box: { left: EDGE, right: EDGE, top: EDGE, height: 45 },
    }),
  },
});

export const presets = { classic, coin, rich, modern };
