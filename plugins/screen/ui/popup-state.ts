import { frozenCopy, isRecord, type Json } from "../../../src/kernel/index.ts";
import type { Instance, Node } from "./nodes.ts";
import type { LocalPatch } from "./props.ts";
import type { UiState } from "./state.ts";

/** The local state of the components in the graph's popups, by where each stands. */
export type PopupState = Readonly<Record<string, Json>>;

/** Popups from `ui.open` are numbered instead. No load brings those back. */
const GRAPH_POPUP = /^#popup:(?!\d+$)/;

/** Nothing for a node that is in no popup of the graph. */
function addressOf(node: Node | undefined): string | undefined {
  if (!node || GRAPH_POPUP.test(node.id)) return node?.id;
  const { owner, parent } = node;
  const around = addressOf(owner && owner.depth > (parent?.depth ?? -1) ? owner : parent);
  return around && `${around}/${node.id}`;
}

function keepers(ui: UiState): [string, Instance][] {
  const within = (node: Node): Node[] => [node, ...node.children.flatMap(within)];
  const root = ui.roots.get(ui.world.resolve({ projection: "popups" }) ?? -1);
  return (root ? within(root) : []).flatMap((node) => {
    const address = node.kind === "instance" && node.local && addressOf(node);
    return address ? [[address, node] as [string, Instance]] : [];
  });
}

/** A component's first local state, with what a save held of it, as far as today's component has such fields. */
export function recalledLocal(ui: UiState, node: Instance, first: LocalPatch | undefined): LocalPatch | undefined {
  const address = first && ui.recalled.size > 0 ? addressOf(node) : undefined;
  const saved = address === undefined ? undefined : ui.recalled.get(address);
  if (!first || address === undefined || !isRecord(saved)) return first;
  ui.recalled.delete(address);
  const fits = ([field, value]: [string, unknown]): boolean =>
    Object.hasOwn(first, field) && (first[field] == null || value === null || typeof value === typeof first[field]);
  return Object.freeze({ ...first, ...Object.fromEntries(Object.entries(saved).filter(fits)) });
}

export function capturePopups(ui: UiState): PopupState {
  const shown = keepers(ui).map(([address, { local }]) => [address, plainFields(local ?? {})]);
  return Object.fromEntries([...ui.recalled, ...shown]);
}

/** A popup that stays on screen through a load starts over too, since its state is of the game that was left. */
export function resumePopups(ui: UiState, state: PopupState): void {
  ui.recalled.clear();
  for (const [address, local] of Object.entries(state)) ui.recalled.set(address, local);
  for (const [, node] of keepers(ui)) {
    node.local = undefined;
    for (const one of [node, ...ui.fields]) ui.unviewed.add(one);
  }
  ui.time.wake();
}

/** Local state may hold anything, and a save only JSON. */
function plainFields(local: LocalPatch): Json {
  return Object.fromEntries(
    Object.entries(local).flatMap(([field, value]) => {
      try {
        return [[field, frozenCopy(value, field)]];
      } catch {
        return [];
      }
    }),
  );
}
