import { textureOf } from "./content.ts";
import { fieldValue } from "./field-view.ts";
import { entityOf, type Host, type Instance, isPressable, nameOf } from "./nodes.ts";
import { specOf } from "./reconcile.ts";
import { rectOf, type UiState } from "./state.ts";
import type { StateFlag } from "./style.ts";
import type { TreeNode } from "./types.ts";

/** A host and all that is in it, as plain data. */
export function describe(ui: UiState, host: Host): TreeNode {
  const { tag, key, props, flags } = host;
  const instance = componentOf(host, host.owner);
  const isField = tag === "input";
  const details = {
    key,
    text: isField ? ui.attempt(host, () => fieldValue(host)) : host.text && ui.text.plain(host.text.content),
    label: props.label && ui.text.plain(props.label),
    role: props.role,
    modal: props.modal || undefined,
    pressable: isPressable(host) || undefined,
    intent: props.intent ?? props.submit,
    texture: textureOf(host),
    component: instance && nameOf(instance),
    local: instance?.local,
  };
  return {
    tag,
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
    entity: entityOf(host),
    rect: rectOf(ui, host),
    state: (Object.keys(flags) as StateFlag[]).filter((flag) => flags[flag]),
    children: isField ? [] : host.kids.map((kid) => describe(ui, kid)),
  };
}

function componentOf(host: Host, instance: Instance | undefined): Instance | undefined {
  if (!instance || instance.parent !== host.parent) return undefined;
  return specOf(instance.element) ? instance : componentOf(host, instance.owner);
}
