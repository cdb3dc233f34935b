import { inputPlugin } from "../../screen/input/index.ts";
import { type Ui, uiPlugin } from "../../screen/ui/index.ts";
import type { Deps, Part } from "./types.ts";

/** The widgets that `sceneParts` and the story stand for already. How the first of them look is no news. */
export const UNHEARD = ["speech", "statusLine", "cursor", "hotspots", "verbBar", "gainedItem"];
const TOLD = [...UNHEARD, "verbWheel", "inventory", "heroes", "chatLog", "spots", "wayBack", "menuButton", "notices"];

const textOf = (node: Ui.TreeNode): string =>
  node.role?.is === "decoration" ? "" : (node.text ?? node.children.map(textOf).filter(Boolean).join(", "));

export const nameOf = (node: Ui.TreeNode): string => node.label ?? (textOf(node) || (node.key ?? ""));

function frontModal(nodes: readonly Ui.TreeNode[]): Ui.TreeNode | undefined {
  return nodes.map((node) => frontModal(node.children) ?? (node.modal && node)).findLast(Boolean);
}

function partsOf(deps: Deps, node: Ui.TreeNode): Part[] {
  const [ui, input] = [deps.require(uiPlugin), deps.require(inputPlugin)];
  const { entity, role, state } = node;
  if (role?.is === "decoration") return [];
  const shared = { key: String(entity), entity, role, disabled: state.includes("disabled") };
  if (node.tag === "input") {
    return [{ ...shared, kind: "field", text: `${nameOf(node)}: ${node.text}`, use: () => ui.focus(entity) }];
  }
  if (role?.is === "slider") {
    const slide = (steps: number): void => {
      ui.focus(entity);
      for (let left = Math.abs(steps); left > 0; left--) input.action(steps < 0 ? "left" : "right");
    };
    return [{ ...shared, kind: "button", text: nameOf(node), use: slide }];
  }
  if (node.pressable && !node.modal) {
    const pressed = state.includes("selected") || undefined;
    return [{ ...shared, kind: "button", text: nameOf(node), pressed, use: () => ui.press(entity) }];
  }
  const text = node.label ?? node.text;
  const own: Part[] = text ? [{ key: shared.key, kind: role?.is === "heading" ? "heading" : "text", text }] : [];
  return [...own, ...node.children.flatMap((child) => partsOf(deps, child))];
}

/** What is on the screens, a maker's own too: the front modal one as a `dialog`, or else all that the scene leaves untold. */
export function screenParts(deps: Deps): { dialog: number | undefined; parts: Part[] } {
  const tree = deps.require(uiPlugin).tree();
  const modal = frontModal(tree);
  const roots = modal ? [modal] : tree.filter(({ key = "" }) => !TOLD.includes(key));
  return { dialog: modal?.entity, parts: roots.flatMap((root) => partsOf(deps, root)) };
}
