/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useSession } from "../session.ts";
import { formOf, isArea, rounded, type Value } from "./reshape.ts";
import type { Gestures } from "./use-gestures.ts";
import type { FileShape } from "./use-scene-file.ts";

/** A shape's numbers, to be typed. */
export function Numbers({ shape, gestures }: { shape: FileShape; gestures: Gestures }): VNode {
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
      {shape.owner && kind !== "hole" && (
        <button
          type="button"
          class="quiet"
          disabled={!removal || fixed !== undefined}
          aria-label={`Delete ${key}`}
          title="Back to the default"
          onClick={() => gestures.remove([shape])}
        >
          ✕
        </button>
      )}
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
