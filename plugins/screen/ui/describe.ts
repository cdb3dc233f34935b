import { textureOf } from "./content.ts";
import { fieldValue } from "./field-view.ts";
import { entityOf, type Host, type Instance, isPressable, pathOf } from "./nodes.ts";
import { nameOf, specOf } from "./reconcile.ts";
import { rectOf, type Stage } from "./stage.ts";
import type { StateFlag } from "./style.ts";
import type { TreeNode } from "./types.ts";

/** A host and all that is in it, as plain data. */
export function describe(stage: Stage, host: Host): TreeNode {
  const { tag, key, props, flags } = host;
  const instance = componentOf(host, host.owner);
  const isField = tag === "input";
  const details = {
    key,
    text: isField
      ? stage.attempt(
          () => pathOf(host),
          () => fieldValue(host),
        )
      : host.text && stage.text.plain(host.text.content),
    label: props.label && stage.text.plain(props.label),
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
    rect: rectOf(stage, host),
    state: (Object.keys(flags) as StateFlag[]).filter((flag) => flags[flag]),
    children: isField ? [] : host.kids.map((kid) => describe(stage, kid)),
  };
}

function componentOf(host: Host, instance: Instance | undefined): Instance | undefined {
  if (!instance || instance.parent !== host.parent) return undefined;
  return specOf(instance.element) ? instance : componentOf(host, instance.owner);
}
