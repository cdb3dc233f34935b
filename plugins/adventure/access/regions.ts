import { moveOf, type Region, type TargetMove } from "../../../src/adventure/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Hud } from "../hud/index.ts";
import { walkLabel } from "../menus/index.ts";
import type { Adventure } from "../rules/index.ts";

export type RegionMove = { readonly region: Region; readonly move: TargetMove; readonly label: I18n.Message };

/** The regions that react to being walked into. A mouse finds them by clicking the floor; others need them named. */
export function stepsIn(
  deps: Pick<Hud.Reader, "adventure" | "stage" | "words">,
  scene: string,
  facts: ReturnType<Adventure.Api["facts"]>,
): RegionMove[] {
  const { program, referee } = deps.adventure;
  const rules = program.scenes.get(scene);
  if (!rules) return [];
  return [...rules.regions.values()]
    .map((region) => ({ region, move: moveOf("step", region.id) }))
    .filter(({ move }) => referee.caseOf(scene, facts, move)?.listed)
    .map((step) => ({ ...step, label: walkLabel(deps, rules, `region:${step.region.id}`) }));
}
