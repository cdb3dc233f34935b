import {
  dialogueBox,
  type Hud,
  heroes,
  inventory,
  panel,
  presets,
  speech,
  statusLine,
  verbBar,
} from "inkgate/adventure/screen";
import { mapNames } from "./map-names.tsx";

/** The width of the brass frame, in HUD units. */
const EDGE = 3.5;

/** One band under the picture holds everything, speech and replies too. A phone has the layout of `classic`, with speech under the picture where there is room. */
export const dashboard: Hud.Preset = (program, room) => {
  const usual = presets.classic(program, room);
  const classic: Hud.Layout = { ...usual, widgets: { ...usual.widgets, mapNames } };
  const strip = classic.widgets.statusLine?.box;
  if (room.shape === "landscape" && strip?.height !== undefined && strip.height >= 3 * room.line + 6)
    return { ...classic, widgets: { ...classic.widgets, speech: speech({ docked: true, box: strip }) } };
  if (room.shape !== "wide") return classic;
  const [row, slots] = [Math.max(room.line + 5, room.tap, 14), Math.max(2 * room.line + 4, room.tap)];
  const height = row + slots + 2 + 2 * EDGE;
  const [names, verbs] = [2 * (room.heroWidth + 24), Math.min(room.width / 2, 4 * (room.verbWidth + 10))];
  const [upper, lower] = [
    { bottom: EDGE + slots + 2, height: row },
    { bottom: EDGE, height: slots },
  ];
  const menu = Math.max(16, room.tap);
  const beside = menu + 2 * EDGE;
  return {
    clicks: "best",
    bands: { bottom: height },
    places: { menuButton: { right: EDGE, bottom: (height - menu) / 2, width: menu, height: menu } },
    widgets: {
      ...classic.widgets,
      panel: panel({ box: { left: 0, right: 0, bottom: 0, height } }),
      heroes: heroes({ box: { ...upper, left: EDGE, width: names } }),
      statusLine: statusLine({ box: { ...upper, left: names + 2 * EDGE, right: beside } }),
      verbBar: verbBar({ columns: 4, box: { ...lower, left: EDGE, width: verbs } }),
      inventory: inventory({ columns: 8, rows: 1, box: { ...lower, left: verbs + 2 * EDGE, right: beside } }),
      speech: speech({ docked: true, box: { left: 0, right: beside, bottom: 0, height } }),
      dialogueBox: dialogueBox({ columns: 2, least: height, box: { left: 0, top: 0, right: beside, bottom: 0 } }),
    },
  };
};
