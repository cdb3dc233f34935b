import type { Program } from "../../../src/adventure/index.ts";
import { LINE } from "./look.ts";
import type { Box, Layout, Room, Widget } from "./types.ts";
import {
  characterPanel,
  chatLog,
  dialogueBox,
  endCard,
  heroes,
  inventory,
  lesson,
  panel,
  speech,
  statusLine,
  topBar,
  verbBar,
} from "./widgets/index.ts";

/** What a preset has besides an inventory. */
export type Parts = {
  /** The name of its widget of verbs. */
  readonly verbs?: "verbBar" | "verbWheel" | undefined;
  /** Whether it has the panels of `rich`. */
  readonly panels?: boolean;
  /** The heights of the maker's own widgets that each need a row, by name. */
  readonly own?: Readonly<Record<string, number>>;
};
type Arranged = Omit<Layout, "clicks">;

/** In HUD units: the space at the window's edge and between parts, and the height of a character's card. */
const [EDGE, GAP, CARD] = [3, 3, 24];

/** Hands out rows of a column, from the top down. A row of no height takes no gap. */
function rowsFrom(start: number, sides: Box): { next(height: number): Box; top(): number } {
  let top = start;
  return {
    top: () => top,
    next(height) {
      const box = { ...sides, top, height };
      top += height > 0 ? height + GAP : 0;
      return box;
    },
  };
}

/** The height of so many buttons with labels of one width, in as few rows as hold them. */
function gridHeight(count: number, labelWidth: number, width: number, { tap }: Room): number {
  const columns = Math.max(1, Math.floor((width + 1) / (Math.max(tap, labelWidth + 5) + 1)));
  return Math.max(0, Math.ceil(count / columns) * (tap + 1) - 1);
}

const taken = (...heights: number[]): number => heights.reduce((sum, one) => sum + (one > 0 ? one + GAP : 0), 0);

/** The widgets whose boxes have room. */
function shown(all: Record<string, Widget>): Record<string, Widget> {
  return Object.fromEntries(Object.entries(all).filter(([, { box }]) => box?.height !== 0));
}

const ownHeights = ({ own = {} }: Parts): number[] => Object.values(own);

const ownPlaces = ({ own = {} }: Parts, next: (height: number) => Box): Record<string, Box> =>
  Object.fromEntries(Object.entries(own).map(([name, height]) => [name, next(height)]));

export function phoneLayout(program: Program, room: Room, parts: Parts): Arranged {
  return (room.shape === "portrait" ? portrait : landscape)(program, room, parts);
}

/** The scene at the top. Under it are what is said, the sentence, and then the controls, where a thumb reaches. */
function portrait(program: Program, room: Room, parts: Parts): Arranged {
  const { tap, line } = room;
  const width = room.width - 2 * EDGE;
  const bar = parts.panels ? line + 5 : 0;
  const status = Math.max(tap, 2 * line, 3 * LINE);
  const cast = program.heroes.length > 1 ? gridHeight(program.heroes.length, room.heroWidth, width, room) : 0;
  const verbs = parts.verbs ? gridHeight(program.verbs.size, room.verbWidth, width, room) : 0;
  const [leastItems, leastSaid] = [Math.max(tap, 2 * line + 4), 3 * line + 8];
  const controls = bar + GAP + taken(status, ...ownHeights(parts), cast, verbs, leastItems);
  const scene = room.sceneIn(room.width, Math.max(room.height / 4, room.height - controls));
  const spare = room.height - scene.height - controls;
  const said = spare >= leastSaid + GAP ? Math.min(spare - GAP, Math.max(leastSaid + line, spare * 0.48)) : 0;
  const card = Math.max(CARD, 2 * line + 6);
  const cards = parts.panels && spare - taken(said, card) >= tap ? card : 0;

  const rows = rowsFrom(scene.height + bar + GAP, { left: EDGE, right: EDGE });
  const [caption, sentence] = [rows.next(said), rows.next(status)];
  const rest = { left: 0, right: 0, top: rows.top() - 1, bottom: 0 };
  return {
    shape: "portrait",
    bands: { bottom: room.height - scene.height },
    places: {
      ...ownPlaces(parts, rows.next),
      menuButton: { right: EDGE, top: (sentence.top ?? 0) + (status - tap) / 2, width: tap, height: tap },
    },
    widgets: {
      ...shown({
        panel: panel({ box: { left: 0, right: 0, top: scene.height, bottom: 0 }, edge: "top" }),
        topBar: topBar({ box: { left: 0, right: 0, top: scene.height, height: bar } }),
        chatLog: chatLog({ box: caption, underSpeech: true }),
        statusLine: statusLine({ box: { ...sentence, left: 2 * EDGE, right: tap + 2 * EDGE }, align: "start" }),
        characterPanel: characterPanel({ box: rows.next(cards) }),
        heroes: heroes({ box: rows.next(cast) }),
        [parts.verbs ?? "verbBar"]: verbBar({ box: rows.next(verbs) }),
        inventory: inventory({ box: { left: EDGE, right: EDGE, top: rows.top(), bottom: EDGE } }),
        dialogueBox: dialogueBox({ box: rest }),
        endCard: endCard({ above: room.height - (sentence.top ?? 0) }),
      }),
      ...(said > 0 && {
        speech: speech({ box: caption, docked: true }),
        lesson: lesson({ box: caption, docked: true, layer: "speech" }),
      }),
    },
  };
}

/** The scene at the left, with the sentence under it. The verbs, the inventory and the replies stand beside it. */
function landscape(program: Program, room: Room, parts: Parts): Arranged {
  const { tap, line } = room;
  const bar = parts.panels ? line + 5 : 0;
  const leastSide = Math.min(room.width * 0.42, Math.max(96 + 3 * (line - LINE), 2 * room.verbWidth + 2 * EDGE + 12));
  const count = program.heroes.length > 1 ? program.heroes.length : 0;
  const castIn = (width: number): number => gridHeight(count, room.heroWidth, width - 2 * EDGE, room);
  const verbsIn = (width: number): number =>
    parts.verbs ? gridHeight(program.verbs.size, Math.max(36, room.verbWidth), width - 2 * EDGE, room) : 0;
  // The heroes stand over the verbs while that leaves a row of items, and else under the sentence.
  const free = room.height - taken(...ownHeights(parts));
  const aside = free - taken(castIn(leastSide), verbsIn(leastSide)) >= Math.max(tap, 2 * line + 4) + 2 * EDGE;
  const names = aside ? 0 : castIn(room.width - 1.6 * leastSide);
  const strip = Math.max(tap, 2 * line) + 2 * EDGE + taken(names);
  const scene = room.sceneIn(room.width - leastSide, room.height - strip - bar);
  const side = Math.min(room.width - scene.width, 1.6 * leastSide);
  const [width, below] = [side - 2 * EDGE, room.height - bar - scene.height];
  const [cast, verbs, sentence] = [castIn(side), verbsIn(side), below - taken(names)];
  const spare = free - EDGE - taken(aside ? cast : 0, verbs) - 2 * (3 * line + 4);
  const log = parts.panels && spare >= 3 * line + 8 + GAP ? spare - GAP : 0;

  const rows = rowsFrom(EDGE, { right: EDGE, width });
  const middle = { bottom: taken(names) + (sentence - tap) / 2, height: tap };
  return {
    shape: "landscape",
    bands: { top: bar, right: side, bottom: below },
    places: { ...ownPlaces(parts, rows.next), menuButton: { ...middle, left: EDGE, width: tap } },
    widgets: shown({
      panel: panel({ box: { left: 0, right: side, bottom: 0, height: below }, edge: "top" }),
      sidePanel: panel({ box: { top: 0, right: 0, bottom: 0, width: side }, edge: "left" }),
      topBar: topBar({ box: { left: 0, right: side, top: 0, height: bar } }),
      statusLine: statusLine({
        box: { left: tap + 2 * EDGE, right: side + 2 * EDGE, bottom: taken(names) + 1, height: sentence - 2 },
      }),
      chatLog: chatLog({ box: rows.next(log) }),
      heroes: heroes({
        box: aside ? rows.next(cast) : { left: EDGE, right: side + EDGE, bottom: EDGE, height: names },
      }),
      [parts.verbs ?? "verbBar"]: verbBar({ box: rows.next(verbs) }),
      inventory: inventory({ box: { right: EDGE, width, top: rows.top(), bottom: EDGE } }),
      dialogueBox: dialogueBox({ box: { top: 0, right: 0, bottom: 0, width: side - 0.5 } }),
      endCard: endCard({ above: below }),
    }),
  };
}
