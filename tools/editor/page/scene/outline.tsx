/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { ScenePlan, ShapeKind } from "../../../../doors/index.ts";
import type { Gestures } from "./use-gestures.ts";

const GROUPS: readonly (readonly [title: string, kinds: readonly ShapeKind[]])[] = [
  ["Things", ["thing", "person"]],
  ["Exits", ["exit"]],
  ["Ground", ["floor", "hole", "region", "spot"]],
  ["Depth", ["walkBehind", "scale"]],
];
const ICONS = {
  hidden: ["Hide", "M1 8s2.5-4.5 7-4.5S15 8 15 8s-2.5 4.5-7 4.5S1 8 1 8zM8 6.2a1.8 1.8 0 1 0 .01 0", "M2 14L14 2"],
  locked: ["Lock", "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5-.5", "M10.5 4.5v3"],
} as const;

/** The list of a scene's shapes and layers, each with switches to hide and to lock it. */
export function Outline({ plan, gestures }: { plan: ScenePlan; gestures: Gestures }): VNode {
  const { shapes, selection, select, toggle } = gestures;
  const layers = plan.pictures.filter(({ key }) => key === "background" || key.startsWith("layers."));
  function mark(which: keyof typeof ICONS, key: string, label: string): VNode {
    const [verb, shape, more] = ICONS[which];
    const on = gestures[which].has(key);
    return (
      <button
        type="button"
        class="mark"
        aria-label={`${verb} ${label}`}
        title={verb}
        aria-pressed={on}
        onClick={() => toggle(which, key)}
      >
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d={on ? shape + more : shape} />
        </svg>
      </button>
    );
  }
  const group = (title: string, rows: VNode[]): VNode | false =>
    rows.length > 0 && (
      <div key={title} role="group" aria-label={title}>
        <h2>{title}</h2>
        <div class="chips">{rows}</div>
      </div>
    );

  return (
    <div class="outline">
      {GROUPS.map(([title, kinds]) =>
        group(
          title,
          shapes
            .filter(({ kind }) => kinds.includes(kind))
            .map(({ key, kind, label }) => (
              <span key={key} class={`entry ${kind}`}>
                <button
                  type="button"
                  class="chip"
                  aria-pressed={selection.some((one) => one.key === key || (one.owner === key && one.kind !== "hole"))}
                  onClick={({ shiftKey, ctrlKey, metaKey }) => select(key, shiftKey || ctrlKey || metaKey)}
                >
                  {label}
                </button>
                {mark("hidden", key, label)}
                {mark("locked", key, label)}
              </span>
            )),
        ),
      )}
      {group(
        "Layers",
        layers.map(({ key, label }) => (
          <span key={key} class="entry">
            <span class="layer">{label}</span>
            {mark("hidden", key, label)}
          </span>
        )),
      )}
    </div>
  );
}
