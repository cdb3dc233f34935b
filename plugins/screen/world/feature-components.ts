import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";

/** Tools and motion hooks know a component by its name, so those that features list must each have their own. */
export function checkComponents(features: ReturnType<Flow.Api["features"]["all"]>): void {
  const owners = new Map<string, { type: object; feature: string }>();
  for (const { name: feature, description } of features) {
    for (const type of description.components ?? []) {
      const { kind, id } = type as { kind?: unknown; id?: unknown };
      if (kind !== "component" || typeof id !== "string") {
        const fix =
          isRecord(type) && "type" in type ? "List Cloud, not Cloud({ … })." : "List what component() returns.";
        throw new InkgateError(`The feature "${feature}" lists something under components that is no component.`, fix);
      }
      const first = owners.get(id) ?? { type, feature };
      if (first.type !== type) {
        throw new InkgateError(
          `"${first.feature}" and "${feature}" each have a component "${id}".`,
          "Rename one, or share it.",
        );
      }
      owners.set(id, first);
    }
  }
}
