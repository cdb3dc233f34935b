import type { StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue } from "./cue-steps.ts";
import type { Cursor } from "./flow-builder.ts";
import { compileSteps } from "./script.ts";
import type { Scope } from "./site.ts";

/** Two cues around a script. A `stop` inside it brings the view back too. */
export function compileMeanwhile(
  compilation: Compilation,
  cursor: Cursor,
  step: StepOf<"meanwhile">,
  outer: Scope,
): void {
  const { scene, script } = step;
  compilation.problems.known("scene", scene, compilation.game.ids.scenes, outer.where);
  compilation.noteTrip(outer.scene, scene);
  const root = `${outer.root}#meanwhile`;
  const scope: Scope = { ...outer, root, meanwhile: scene, stops: [], topics: new Map() };
  compilation.cutaways.push(root);
  compilation.deedsOf(outer.root).runs.add(root);
  const comeBack = (): void => emitCue(cursor, { type: "meanwhile", scene: outer.meanwhile ?? null }, outer);

  emitCue(cursor, { type: "meanwhile", scene }, outer);
  compileSteps(compilation, cursor, script, scope);
  if (scope.stops.length > 0) {
    const { ends } = cursor;
    cursor.ends = scope.stops;
    comeBack();
    outer.stops.push(...cursor.ends);
    cursor.ends = ends;
  }
  comeBack();
}
