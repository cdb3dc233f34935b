import { boundsOf, type Point, type Rect } from "../../geometry/index.ts";
import type { Compilation } from "../compile/compilation.ts";
import { footOf, isPoint } from "../compile/layout.ts";
import { type Problem, problem } from "../compile/problems.ts";
import { whereOf } from "../compile/site.ts";
import type { Op } from "../rules/ops.ts";
import type { SceneRules, Target } from "../rules/program.ts";
import { sightOf } from "../rules/sight.ts";

/** Targets that a route can name and no pointer can reach. A proof would count on their moves, so those are errors. */
export function targetsOutOfSight(compilation: Compilation): Problem[] {
  const { game, scenes } = compilation;
  return [...scenes.values()].flatMap((scene) => {
    const sight = sightOf(scene, game.view);
    return [...scene.targets.values(), ...scene.exits.values()].flatMap((target) => {
      const box = boxOf(compilation, scene, target);
      if (!box || overlap(box, sight)) return [];
      const { id, kind } = target;
      const inScene = overlap(box, [0, 0, ...scene.size]);
      const mayShow = inScene && pansIn(compilation, scene.id);
      const severity = hasMoves(compilation, scene, target) && !mayShow ? "error" : "warning";
      const [what, fix] = inScene
        ? ["lies where no walk scrolls the scene to", "Move it, or let the floor reach nearer to it."]
        : [
            `lies outside its scene, which is ${scene.size.join(" by ")}`,
            "Move it, or give the scene a larger size, or the game a larger view.",
          ];
      const where = `${whereOf(scene.id, target)}.at`;
      return problem("out-of-sight", severity, where, `the ${kind} "${id}" ${what}, so it cannot be clicked.`, fix);
    });
  });
}

/** Where a target is clicked. The size of a picture is not known here, so it is taken to be large. */
function boxOf({ game }: Compilation, { spots }: SceneRules, { id, kind, area, spec }: Target): Rect | undefined {
  const standingAt = ([x, y]: Point, [width, height]: Point): Rect => [x - width / 2, y - height, width, height];
  const picture: Point = [game.view[0] / 2, game.view[1] / 2];
  const byPoint = typeof spec.at === "object" && isPoint(spec.at);
  if (area) return byPoint && spec.sprite !== undefined ? standingAt(footOf(area), picture) : boundsOf(area);
  const [who, feet] = [game.cast.get(id)?.spec, kind === "person" ? spots.get(`person:${id}`)?.at : undefined];
  const figure: Point = [game.view[1] / 10, game.view[1] / 3];
  return feet && standingAt(feet, who?.size ?? ((spec.sprite ?? who?.sprite) === undefined ? figure : picture));
}

/** By a whole unit each way, as less is no place to click. */
function overlap([x, y, width, height]: Rect, [left, top, wide, high]: Rect): boolean {
  return x <= left + wide - 1 && y <= top + high - 1 && x + width >= left + 1 && y + height >= top + 1;
}

function hasMoves({ game }: Compilation, { intercepts }: SceneRules, { id, handlers }: Target): boolean {
  return (
    handlers.size > 0 ||
    intercepts.some(({ except }) => !except.has(id)) ||
    [...game.items.values()].some((item) => item.handlers.has(`with ${id}`))
  );
}

/** After a pan the camera stays where it is until the player walks, so what it shows can be clicked. */
function pansIn({ flows, sources }: Compilation, scene: string): boolean {
  return [...flows.values()].some(
    ({ id, nodes }) =>
      sources.get(id)?.startsWith(`${scene}.`) &&
      Object.values(nodes).some((node) => {
        const op = node.kind === "data" ? (node.data as Op) : undefined;
        return op?.op === "cue" && op.cue.type === "staging" && op.cue.cue.type === "pan";
      }),
  );
}
