/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { ShapeKind } from "../../../../doors/index.ts";
import { useSession } from "../session.ts";
import { formOf, isArea, rounded, type Value } from "./reshape.ts";
import type { Gestures } from "./use-gestures.ts";
import type { FileShape } from "./use-scene-file.ts";

const GROUPS: readonly (readonly [title: string, kinds: readonly ShapeKind[]])[] = [
  ["Things", ["thing", "person"]],
  ["Exits", ["exit"]],
  ["Ground", ["floor", "hole", "region"]],
  ["Spots", ["spot"]],
  ["Depth", ["walkBehind", "scale"]],
];

/** The list of a scene's shapes, and the numbers of the one that is selected. */
export function Inspector({ gestures, file }: { gestures: Gestures; file: string | undefined }): VNode {
  const { shapes, selected, select } = gestures;
  const head = selected?.kind === "hole" ? selected : (shapes.find(({ key }) => key === selected?.owner) ?? selected);
  const family = shapes.filter(
    (shape) => head && (shape === head || (shape.owner === head.key && shape.kind !== "hole")),
  );
  return (
    <div class="inspector">
      <div class="outline">
        {GROUPS.map(([title, kinds]) => {
          const members = shapes.filter(({ kind }) => kinds.includes(kind));
          return (
            members.length > 0 && (
              <div key={title} role="group" aria-label={title}>
                <h2>{title}</h2>
                <div class="chips">
                  {members.map(({ key, kind, label }) => (
                    <button
                      key={key}
                      type="button"
                      class={`chip ${kind}`}
                      aria-pressed={key === head?.key}
                      onClick={() => select(key)}
                    >
                      {label}
                    </button>
                  ))}
                </div>
              </div>
            )
          );
        })}
      </div>
      <div class="details">
        {head ? (
          <h2 class="title">
            {head.label}
            <span class="place">{file && head.line !== undefined && `${file}:${head.line}`}</span>
          </h2>
        ) : (
          <p class="dim">
            Select a shape to see its numbers. Dashed shapes are the engine's defaults, until you move them.
          </p>
        )}
        {family.map((shape) => (
          <Numbers key={shape.key} shape={shape} gestures={gestures} />
        ))}
      </div>
    </div>
  );
}

function Numbers({ shape, gestures }: { shape: FileShape; gestures: Gestures }): VNode {
  const { say } = useSession();
  const { key, kind, value, assumed, fixed, removal } = shape;
  const text = JSON.stringify(assumed ? rounded(value) : value).replaceAll(",", ", ");
  const field = kind === "stand" || kind === "baseline" ? kind : kind === "scale" ? "y, scale" : "at";
  function enter(typed: string): void {
    const given = readValue(typed);
    const pointOrArea = (kind === "thing" || kind === "person") && given !== undefined && formOf(given) !== "y";
    if (given !== undefined && (pointOrArea || formOf(given) === formOf(value) || (isArea(given) && isArea(value)))) {
      gestures.change(shape, given);
    } else say("bad", `${key} takes numbers like ${text}.`);
  }
  return (
    <div class={`numbers ${kind}`}>
      <label>
        <span>{field}</span>
        <input
          key={text}
          class={assumed ? "assumed" : ""}
          defaultValue={text}
          readOnly={fixed !== undefined}
          spellcheck={false}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
      </label>
      <button
        type="button"
        disabled={!removal || fixed !== undefined}
        aria-label={`Delete ${key}`}
        title="Delete"
        onClick={() => gestures.remove(shape)}
      >
        ✕
      </button>
      {fixed && <p class="note">It {fixed}. Change it in the file.</p>}
    </div>
  );
}

/** Numbers as they are typed or pasted: with or without the outer brackets, and with trailing commas. */
function readValue(typed: string): Value | undefined {
  const numbers = (given: unknown, ...lengths: number[]): boolean =>
    Array.isArray(given) && lengths.includes(given.length) && given.every(Number.isFinite);
  try {
    const list: unknown[] = JSON.parse(`[${typed}]`.replace(/,\s*\]/g, "]"));
    const given = list.length === 1 ? list[0] : list;
    const polygon = Array.isArray(given) && given.length > 2 && given.every((point) => numbers(point, 2));
    return Number.isFinite(given) || numbers(given, 2, 4) || polygon ? (given as Value) : undefined;
  } catch {
    return undefined;
  }
}
