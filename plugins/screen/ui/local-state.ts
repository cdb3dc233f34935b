import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { sameData } from "../world/index.ts";
import type { Instance } from "./nodes.ts";
import type { LocalPatch } from "./props.ts";
import type { UiState } from "./state.ts";

/** The nearest component, from `owner` outwards, whose local state has these fields. */
export function keeperOf(owner: Instance | undefined, fields: readonly string[]): Instance & { local: LocalPatch } {
  const known: string[] = [];
  for (let at = owner; at; at = at.owner) {
    const { local } = at;
    if (local && fields.every((field) => Object.hasOwn(local, field))) return at as Instance & { local: LocalPatch };
    known.push(...Object.keys(local ?? {}));
  }
  const field = fields.find((one) => !known.includes(one)) ?? fields.join(", ");
  throw new InkgateError(
    `No component around it has "${field}" in its local state.`,
    `${didYouMean(field, known)}Declare it: defineComponent(name, { local: { … }, view }).`,
  );
}

export function writeLocal(
  ui: UiState,
  owner: Instance | undefined,
  given: LocalPatch | ((local: LocalPatch) => LocalPatch),
): void {
  const patch = typeof given === "function" ? given(keeperOf(owner, []).local) : given;
  const keeper = keeperOf(owner, Object.keys(patch));
  const local = Object.freeze({ ...keeper.local, ...patch });
  if (keeper.gone || sameData(local, keeper.local)) return;
  keeper.local = local;
  for (const node of [keeper, ...ui.fields]) ui.unviewed.add(node);
  ui.time.wake();
}
