import type { ScenePlan } from "../../../../doors/index.ts";
import type { Area, Point } from "../../../../src/geometry/index.ts";
import type { Addition, Address, Subject } from "../../protocol.ts";
import { ask } from "../server.ts";
import type { Session } from "../session.ts";
import { floorFor } from "./new-shape.tsx";
import { rounded, shifted } from "./reshape.ts";
import type { FileShape, SceneFile } from "./use-scene-file.ts";

// Copies and deletes shapes, with the scripts that they have.

let copied: { readonly scene: string; readonly shapes: readonly FileShape[]; pastes: number } | undefined;

/** The table and the id of a shape that has an id. */
export function entryOf({ slot: { path }, owner }: FileShape): readonly [group: string, id: string] | undefined {
  const [group, id] = path;
  return !owner && /^(things|people|exits|regions|spots|floors)$/.test(String(group))
    ? [String(group), String(id)]
    : undefined;
}

export function copyShapes(scene: string, shapes: readonly FileShape[]): void {
  copied = { scene, shapes, pastes: 0 };
}

/** Into another scene, shapes keep their places. In their own, each copy lands a little further on. */
export function pasteShapes({ attempt, change, show, say }: Session, plan: ScenePlan): Promise<void> {
  return attempt(async () => {
    if (!copied) return;
    const { scene: from, shapes } = copied;
    const step = from === plan.id ? ++copied.pastes * Math.round(plan.size[1] / 24) : 0;
    const by: Point = [step, step];
    const paths = shapes.flatMap((shape) => (entryOf(shape) && shape.kind !== "person" ? [entryOf(shape) ?? []] : []));
    const loose = shapes.flatMap((shape): Addition[] => {
      const { kind } = shape;
      if (entryOf(shape) || (kind !== "floor" && kind !== "hole" && kind !== "walkBehind" && kind !== "scale"))
        return [];
      const value = shifted(kind, shape.assumed ? rounded(shape.value) : shape.value, by) as Area | Point;
      const floor = from === plan.id ? shape : plan.shapes.find((one) => one.kind === "floor");
      return [{ kind, value, ...(kind === "hole" && floorFor(floor)) }];
    });
    if (paths.length + loose.length === 0)
      return say("plain", "A person stands once in a scene, and a stand point or a baseline goes with its shape.");
    const { keys } = await change("add", { scene: plan.id, shapes: loose, copies: { from, paths, by } });
    show({ shapes: keys });
  });
}

export function removeShapes(
  session: Session,
  scene: string,
  file: SceneFile,
  given: readonly FileShape[],
): Promise<void> {
  const { attempt, change, say } = session;
  const shapes = given.filter(({ owner }) => !given.some(({ key }) => key === owner));
  const named = shapes.filter(
    (shape) =>
      entryOf(shape) && !(shape.assumed && shape.kind === "spot") && !(shape.removal && shape.kind === "floor"),
  );
  // From the end of each list, so that the others keep their numbers.
  const plain = shapes
    .filter((shape) => !named.includes(shape))
    .sort((a, b) => b.key.localeCompare(a.key, "en", { numeric: true }));
  return attempt(async () => {
    if (plain.some(({ removal }) => !removal))
      say("plain", "A dashed shape is the engine's default, and is not written anywhere.");
    await file.begin()(plain.flatMap(({ key, removal }) => (removal ? { key, slot: removal, value: undefined } : [])));
    for (const [group, id] of named.flatMap((shape) => [entryOf(shape) ?? (["", ""] as const)])) {
      if (group === "people" || group === "floors") await removeEntry(session, scene, group, id);
      else await change("remove", { kind: group as Subject["kind"], scene, id });
    }
  });
}

/** A person who is taken out of a scene no longer starts there. */
async function removeEntry({ change }: Session, scene: string, group: string, id: string): Promise<void> {
  const codeOf = async (table: Address, key: string): Promise<{ address: Address; from: string | undefined }> => {
    const { fields } = await ask("describe", { address: table });
    return { address: [...table, key], from: fields[key]?.code };
  };
  const home = group === "people" ? [await codeOf(["@world", "cast", id], "in")] : [];
  await change("set", {
    writes: [await codeOf([scene, group], id), ...home.filter(({ from }) => from?.slice(1, -1) === scene)],
  });
}
