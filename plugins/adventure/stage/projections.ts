import { footOf, type SceneRules } from "../../../src/adventure/index.ts";
import { type Area, type Point, polygonOf } from "../../../src/geometry/index.ts";
import { Backdrop, HitArea, Touchable } from "../../screen/input/index.ts";
import { Appearance, Clip, type Renderer, Shape, Space, Sprite, Transform } from "../../screen/renderer/index.ts";
import { Order, projection, Sort, type World } from "../../screen/world/index.ts";
import type { Deps } from "./deps.ts";
import {
  type Backcloth,
  type Figure,
  type FigureSketch,
  type Prop,
  StageCast,
  StageSet,
  StageShot,
  StageTarget,
} from "./picture.ts";
import { StageCaptions, StageView } from "./resources.ts";
import { sketchBackdrop } from "./sketch/backdrop.ts";
import { sketchFigure } from "./sketch/figure.ts";
import { inside, type Piece } from "./sketch/pieces.ts";
import { sketchProp } from "./sketch/prop.ts";
import { walkBehindsOf } from "./walk-behinds.ts";

/** The entity that clips the scene and takes clicks on it, and the one inside it that scrolls. */
export const FRAME: World.Address = { projection: "stage.frame" };
const SCENE: World.Address = { projection: "stage.scene" };

const MOST_DRAWINGS = 256;

type Draw<Item> = (scene: SceneRules, screen: World.ScreenReader) => Item;

/** The stage's entities. */
export function stageProjections({ program, assets }: Deps): World.Projection[] {
  const [width, height] = program.view;
  const figurePieces = rememberingFigures();
  const ofScene =
    <Item>(draw: Draw<Item>, none: Item) =>
    (_player: unknown, _session: unknown, screen: World.ScreenReader): Item => {
      const scene = program.scenes.get(screen.resource(StageView).scene ?? "");
      return scene ? draw(scene, screen) : none;
    };
  const single = (name: string, parent: World.Address | undefined, draw: Draw<World.Components>): World.Projection =>
    projection<World.Components>({ name, ...(parent && { parent }), from: ofScene(draw, []), view: (parts) => parts });
  const list = <Item>(
    name: string,
    draw: Draw<readonly Item[]>,
    key: (item: Item) => string,
    view: (item: Item) => World.Components,
  ): World.Projection => projection({ name, parent: SCENE, from: ofScene(draw, []), key, view });
  const pieces = (name: string, draw: Draw<readonly Piece[]>): World.Projection =>
    list(
      name,
      draw,
      ({ key }) => key,
      ({ parts }) => parts,
    );

  return [
    single(FRAME.projection, undefined, (_, screen) => {
      const { rect, scale } = screen.resource(StageView);
      const box = { width, height };
      return [Transform({ x: rect.x, y: rect.y, scale }), Clip(box), HitArea(box), Touchable(), Backdrop()];
    }),
    single(SCENE.projection, FRAME, ({ spec }, screen) => {
      const { x, y, light } = screen.resource(StageShot);
      const space = Space({ name: screen.resource(StageView).scene ?? "" });
      return [
        Transform({ x: -x, y: -y }),
        Appearance({ tint: light }),
        Sort({ by: "y" }),
        space,
        ...(spec.effects ?? []),
      ];
    }),
    single("stage.veil", FRAME, (_, screen) => {
      const { veil } = screen.resource(StageShot);
      return [Shape({ width, height, fill: 0 }), Appearance({ alpha: veil, visible: veil > 0 }), Order({ value: 1 })];
    }),
    list(
      "stage.layers",
      (_, screen) => {
        const [cloths, { x, y }] = [screen.resource(StageSet).cloths, screen.resource(StageShot)];
        return cloths.map((cloth) => ({ cloth, x: x * (1 - cloth.parallax[0]), y: y * (1 - cloth.parallax[1]) }));
      },
      ({ cloth }) => cloth.key,
      clothParts,
    ),
    pieces("stage.walk-behinds", (scene, screen) => walkBehindsOf(scene, assets, screen)),
    list(
      "stage.things",
      (_, screen) => screen.resource(StageSet).props,
      ({ key }) => key,
      propParts,
    ),
    list(
      "stage.cast",
      (_, screen) => screen.resource(StageCast).figures,
      ({ id }) => id,
      figureParts,
    ),
    pieces("stage.sketch.backdrop", (scene, screen) =>
      scene.spec.background === undefined && !scene.spec.layers?.some(({ z }) => z === "sky")
        ? sketchBackdrop(scene, program.view, screen.resource(StageSet).floors)
        : [],
    ),
    pieces("stage.sketch.things", (scene, screen) => {
      const taken: Renderer.Rect[] = [];
      return screen
        .resource(StageSet)
        .props.filter(({ sketch }) => sketch)
        .flatMap((prop) =>
          inside(
            { projection: "stage.things", key: prop.key },
            sketchProp(scene, program.view, prop, screen.resource(StageCaptions), taken),
          ),
        );
    }),
    pieces("stage.sketch.cast", (_, screen) =>
      screen.resource(StageCast).figures.flatMap(({ id, sketch }) => (sketch ? figurePieces(id, sketch) : [])),
    ),
  ];
}

/** A figure's few drawings come round again and again. The same pieces are not compared or written twice. */
function rememberingFigures(): (id: string, sketch: FigureSketch) => Piece[] {
  const drawn = new Map<string, Piece[]>();
  return (id, sketch) => {
    const key = `${id} ${Object.values(sketch)}`;
    if (drawn.size > MOST_DRAWINGS) drawn.clear();
    const pieces = drawn.get(key) ?? inside({ projection: "stage.cast", key: id }, sketchFigure(id, sketch));
    drawn.set(key, pieces);
    return pieces;
  };
}

/** `x` and `y` are how far the layer lags behind the camera. */
function clothParts({ cloth, x, y }: { cloth: Backcloth; x: number; y: number }): World.Components {
  const { art, order, alpha, blend, effects = [] } = cloth;
  return [
    Sprite({ ...art.picture, alpha, blend }),
    Transform({ x: art.at[0] + x, y: art.at[1] + y, scaleX: art.scale[0], scaleY: art.scale[1] }),
    Order({ value: order }),
    ...effects,
  ];
}

/** An area of the scene, for an entity that stands at `origin` and is drawn at `scale`. */
function hitArea(area: Area, [x, y]: Point, scale = 1): World.ComponentValue {
  return HitArea({ points: polygonOf(area).map(([px, py]) => [(px - x) / scale, (py - y) / scale] as const) });
}

function propParts({ key, area, order, art, nudge, tint, effects }: Prop): World.Components {
  const at = art?.at ?? footOf(area);
  return [
    art && Sprite(art.picture),
    Transform({ x: at[0] + nudge, y: at[1] }),
    Appearance({ tint }),
    Order({ value: order }),
    StageTarget({ key }),
    Touchable(),
    hitArea(area, at),
    ...effects,
  ];
}

function figureParts({ id, at, box, scale, tint, picture, clickable, effects }: Figure): World.Components {
  const target = clickable ? [StageTarget({ key: id }), Touchable(), hitArea(box, at, scale)] : [];
  return [
    picture && Sprite(picture),
    Transform({ x: at[0], y: at[1], scale }),
    Appearance({ tint }),
    ...target,
    ...effects,
  ];
}
