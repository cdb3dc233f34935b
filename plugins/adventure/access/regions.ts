import { moveOf, type Region, type TargetMove } from "../../../src/adventure/index.ts";
import { type I18n, tr } from "../../screen/i18n/index.ts";
import type { Adventure } from "../rules/index.ts";

export type RegionMove = { readonly region: Region; readonly move: TargetMove; readonly label: I18n.Message };

/** The regions that react to being walked into. A mouse finds them by clicking the floor; others need them named. */
export function stepsIn(
  { program, referee }: Adventure.Api,
  scene: string,
  facts: ReturnType<Adventure.Api["facts"]>,
): RegionMove[] {
  return [...(program.scenes.get(scene)?.regions.values() ?? [])]
    .map((region) => ({
      region,
      move: moveOf("step", region.id),
      label: tr("inkgate.menu.move.walk", { name: region.id }),
    }))
    .filter(({ move }) => referee.caseOf(scene, facts, move)?.listed);
}
