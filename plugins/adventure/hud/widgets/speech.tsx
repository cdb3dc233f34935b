/** @jsxImportSource inkgate */
import { clearOf, type Renderer } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { type Stage, StageView } from "../../stage/index.ts";
import type { Look } from "../look.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget, WidgetDeps } from "../types.ts";
import { linesOnShow } from "./readings.ts";
import { buttonsOver } from "./scene-buttons.ts";
import { pageEnd } from "./speech-pages.ts";

export type SpeechOptions = Placing & {
  /** Where a line wraps, in HUD units. A long one takes the scene's width. */
  readonly wrap?: number;
  /** Shows the line in the widget's box, under its speaker's name, and not over the scene. */
  readonly docked?: boolean;
};

/** A line of more characters than this would tower over its speaker. */
const LONG_LINE = 140;
/** In HUD units: a portrait's side, a bubble's padding across and down, and its distance from the scene's edge. */
const [PORTRAIT, ACROSS, DOWN, INSET] = [32, 5, 3, 3];
/** A large portrait's side, and the most of its panel's width that it takes. */
const [LARGE_PORTRAIT, WIDEST_PORTRAIT] = [64, 0.3];
/** The most of the scene's height that a page covers, and the most lines that it has there. */
const [TALLEST, MOST_LINES] = [0.62, 4];
const MORE = "\u00a0»";

/** How a line is set. `wrap` and `height` are the room for its text, and `face` is the portrait's side. */
type Setting = { boxed: boolean; named: boolean; wrap: number; height: number; face: number; large: boolean };

const isLarge = ({ portrait, background }: Stage.Line, { hud }: WidgetDeps): boolean =>
  hud.portraits === "large" && portrait !== undefined && !background;

function settingOf(line: Stage.Line, deps: WidgetDeps, room: Renderer.Size, docked: boolean): Setting {
  const [{ look }, large] = [deps, isLarge(line, deps)];
  const { head, lifted, portrait, name } = line;
  const boxed = docked || !head || portrait !== undefined || look.bubble !== false;
  const named = boxed && name !== undefined && (docked || !head || lifted || portrait !== undefined);
  const most = Math.floor(
    Math.min(look.px(LARGE_PORTRAIT), room.width * WIDEST_PORTRAIT, room.height - 2 * look.px(DOWN)),
  );
  const face = portrait === undefined ? 0 : large ? most : look.px(PORTRAIT);
  const beside = face && face + look.px(4);
  return {
    face,
    large,
    boxed,
    named,
    wrap: Math.floor(room.width - (boxed ? 2 * look.px(ACROSS) + beside : 0)),
    height: room.height - (boxed ? 2 * look.px(DOWN) : 0) - (named ? look.line : 0),
  };
}

const shownOf = ({ page, more }: Stage.Line): string => literal(more ? page + MORE : page);

type BubbleProps = { line: Stage.Line; look: Look; setting: Setting; style: Ui.Style };

function Bubble({ line, look, setting: { boxed, named, wrap, face }, style }: BubbleProps): Ui.Element {
  const { px, bubble } = look;
  const { portrait, name = "", color } = line;
  if (!boxed) {
    const type = look.outlined(color ?? look.speech);
    return (
      <column style={style}>
        <text key="line" content={shownOf(line)} style={{ ...type, align: "center", wrap }} />
      </column>
    );
  }
  // A speaker's colour may not show on the bubble's, so it marks the border instead.
  const box = {
    ...look.frame,
    fill: bubble === false ? look.panel : bubble,
    stroke: color ?? look.border,
    fillAlpha: 0.94,
  };
  const type = { ...look.type(look.speech), wrap };
  return (
    <row style={{ ...box, align: "center", gap: px(4), padding: { x: px(ACROSS), y: px(DOWN) }, ...style }}>
      {portrait !== undefined && <image texture={portrait} style={{ width: face, height: face, shrink: 0 }} />}
      <column>
        {named && <text content={literal(name)} style={{ ...type, fill: look.accent }} />}
        <text key="line" content={shownOf(line)} style={{ ...type, align: named ? "start" : "center" }} />
      </column>
    </row>
  );
}

function inset({ x, y, width, height }: Renderer.Rect, by: number): Renderer.Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** About the box that a line takes over its speaker's head, inside the scene. */
function boxOver(
  head: Renderer.Point,
  line: Stage.Line,
  set: Setting,
  look: Look,
  scene: Renderer.Rect,
): Renderer.Rect {
  const text = look.measure(shownOf(line), set.wrap);
  const { face } = set;
  const width = (set.large ? set.wrap + look.px(4) : text.width) + 2 * look.px(set.boxed ? ACROSS : 1) + face;
  const height = Math.max(face, text.height + (set.named ? look.line : 0)) + 2 * look.px(set.boxed ? DOWN : 1);
  const x = Math.max(scene.x, Math.min(head.x - width / 2, scene.x + scene.width - width));
  const y = Math.max(scene.y, Math.min(head.y - look.px(3), scene.y + scene.height) - height);
  return { x, y, width, height };
}

/**
 * Lines over their speakers' heads, and never outside the scene. Narration and unseen speakers go at its top. What is
 * too long for its room is shown in pages.
 */
export function speech({ wrap = 190, docked = false, ...placing }: SpeechOptions = {}): Widget {
  function setIn(line: Stage.Line, deps: WidgetDeps, rect: Renderer.Rect): Setting {
    const { look, size } = deps;
    if (docked) return settingOf(line, deps, size, true);
    const { width, height } = inset(rect, look.px(INSET));
    const usual = Math.min(
      width,
      (look.px(line.head && !isLarge(line, deps) ? wrap : 1.4 * wrap) * look.line) / look.px(9),
    );
    const setting = settingOf(
      line,
      deps,
      { width: line.text.length > LONG_LINE ? width : usual, height: height * TALLEST },
      false,
    );
    return { ...setting, height: Math.min(setting.height, MOST_LINES * look.line) };
  }

  return defineWidget({
    layer: "speech",
    ...placing,
    from(read) {
      const [lines, { rect }] = [linesOnShow(read), read.screen.resource(StageView)];
      return lines.length > 0 ? { lines, rect, captions: docked ? [] : read.hud.captions() } : undefined;
    },
    pageEnd(line, from, deps, scene) {
      const [{ look }, { wrap, height }] = [deps, setIn(line, deps, scene)];
      const fits = (page: string): boolean =>
        look.measure(literal(page + MORE), wrap - look.px(2)).height <= Math.max(height, look.line);
      return pageEnd(line.text, from, fits);
    },
    view({ lines, rect, captions }, deps) {
      const { look, size } = deps;
      const bubble = (line: Stage.Line, style: Ui.Style): Ui.Element => (
        <Bubble key={`speech:${line.key}`} {...{ line, look, style }} setting={setIn(line, deps, rect)} />
      );
      if (docked) {
        const line = lines.findLast(({ background }) => !background) ?? (lines.at(-1) as Stage.Line);
        return bubble(line, { grow: 1, fillAlpha: 1, justify: line.name === undefined ? "center" : "start" });
      }
      const scene = inset(rect, look.px(INSET));
      const { x, y, width, height } = scene;
      const place = { position: "absolute", reason: "follows the scene" } as const;
      const taken = buttonsOver(rect, size, look);
      function styleOf(line: Stage.Line): Ui.Style {
        const top = { x: x + width / 2, y: y + look.px(11) };
        const setting = setIn(line, deps, rect);
        // A large portrait stands for its speaker, in one place whoever that is.
        const head = setting.large ? undefined : line.head;
        const wanted = boxOver(head ?? top, line, setting, look, scene);
        const start = head ? wanted : { ...wanted, y: y + look.px(setting.large ? 0 : 8) };
        // With no place clear of the captions, it covers them.
        const free = clearOf(start, setting.large ? taken : [...taken, ...captions], scene);
        const box = free ?? clearOf(start, taken, scene) ?? start;
        taken.push(box);
        const [left, bottom] = [Math.round(box.x + box.width / 2 - x), Math.round(box.y + box.height - y)];
        return {
          ...place,
          left,
          top: bottom,
          anchor: { x: 0.5, y: 1 },
          fit: "contain",
          ...(!free && { fill: look.bubble === false ? look.panel : look.bubble, fillAlpha: 1 }),
          ...(setting.large && { width: box.width }),
        };
      }
      return (
        <column style={{ ...place, left: x, top: y, width, height }}>
          {lines.map((line) => bubble(line, styleOf(line)))}
        </column>
      );
    },
  });
}
