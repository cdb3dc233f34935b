import type { SceneRules } from "../../../src/adventure/index.ts";
import { centreOf, type Point } from "../../../src/geometry/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Hud } from "../hud/index.ts";
import { nameId, type Stage } from "../stage/index.ts";
import { message } from "./messages.ts";

type Deps = { readonly stage: Stage.Api; readonly words: Hud.Words };

const SIDES = ["left", "middle", "right"] as const;

const sideOf = ({ size }: SceneRules, [x]: Point): (typeof SIDES)[number] =>
  SIDES[Math.floor((3 * x) / size[0])] ?? (x < 0 ? "left" : "right");

/**
 * "Walk to …" for a key of a scene's spots. An id is the maker's own word, and can give a trap away, so a place that
 * has no name goes by where it lies.
 */
export function walkLabel({ stage, words }: Deps, scene: SceneRules, spot: string): I18n.Message {
  const id = spot.replace(/^\w+:/, "");
  const region = spot.startsWith("region:") ? scene.regions.get(id) : undefined;
  if (!region) {
    const named = spot.startsWith("exit:") || scene.targets.has(id);
    if (named) return message("move.walk", { name: words.target(id, scene.id) });
    return message(`move.floor.${sideOf(scene, scene.spots.get(spot)?.at ?? [scene.size[0] / 2, 0])}`);
  }
  const { name } = region.spec;
  if (name) return message("move.walk", { name: stage.translate({ id: nameId.region(scene.id, id), text: name }) });
  const side = sideOf(scene, centreOf(region.area));
  const alike = [...scene.regions.values()].filter(
    ({ spec, area }) => spec.step !== undefined && !spec.name && sideOf(scene, centreOf(area)) === side,
  );
  const move = message(`move.floor.${side}`);
  return alike.length > 1 ? message("move.numbered", { move, number: alike.indexOf(region) + 1 }) : move;
}
