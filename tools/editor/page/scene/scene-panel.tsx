/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Canvas } from "../canvas.tsx";
import { useSession, useSource } from "../session.ts";
import { Drawing } from "./drawing.tsx";
import { Inspector } from "./inspector.tsx";
import { HELP, TOOLS } from "./tools.ts";
import { useGestures } from "./use-gestures.ts";
import { useSceneFile } from "./use-scene-file.ts";

/** With `chosen` null it shows the scene that the player is in. */
export function ScenePanel({ chosen, choose }: { chosen: string | null; choose(id: string | null): void }): VNode {
  const { world, doors, attempt } = useSession();
  const here = useSource("situation").scene;
  const scenes = world?.scenes ?? [];
  const id = scenes.find((scene) => scene.id === chosen)?.id ?? here;
  return (
    <SceneEditor key={id} id={id}>
      <select
        aria-label="Scene"
        value={chosen === id ? id : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value || null)}
      >
        <option value="">{here} (follow the player)</option>
        {scenes.map(({ id, title }) => (
          <option key={id} value={id}>
            {title === id ? id : `${id} · ${title}`}
          </option>
        ))}
      </select>
      <button
        type="button"
        disabled={id === here}
        title="Teleport the player here"
        onClick={() => attempt(() => doors.run("teleport", { scene: id }))}
      >
        Play here
      </button>
    </SceneEditor>
  );
}

function SceneEditor({ id, children }: { id: string; children: VNode[] }): VNode {
  const { doors } = useSession();
  const plan = useMemo(() => doors.read("scene", { id }), [doors]);
  const file = useSceneFile(plan);
  const gestures = useGestures(plan, file);
  const { tool, take, naming } = gestures;

  // The keys must work when nothing has the focus too, as after the field for an id has gone.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const ours = target === document.body || target.closest(".scene-editor, [role=tab]");
      const typing = target.matches("input, select") && event.key !== "Escape";
      if (ours && !typing && gestures.key(event)) event.preventDefault();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
  return (
    <div class="scene-editor" tabIndex={-1}>
      <div class="bar">
        {children}
        <span class="place grow">
          {plan.size.join(" × ")}
          {file.name && ` · ${file.name}`}
        </span>
        <button type="button" title="Ctrl+Z" disabled={file.depths.undo === 0} onClick={() => file.revert("undo")}>
          Undo
        </button>
        <button
          type="button"
          title="Ctrl+Shift+Z"
          disabled={file.depths.redo === 0}
          onClick={() => file.revert("redo")}
        >
          Redo
        </button>
      </div>
      <div class="bar tools" role="toolbar" aria-label="Tools">
        <button type="button" aria-pressed={!tool} onClick={() => take(undefined)}>
          Select
        </button>

        {TOOLS.map((one) => (
          <button
            key={one.label}
            type="button"
            class={`chip ${one.kind}`}
            aria-pressed={one === tool}
            disabled={file.problem !== undefined}
            onClick={() => take(one)}
          >
            {one.label}
          </button>
        ))}
      </div>
      <Canvas
        label={`The scene ${id}`}
        size={plan.size}
        cursor={tool ? "crosshair" : "default"}
        onPress={gestures.press}
        onHover={gestures.hover}
      >
        {(pixel) => <Drawing plan={plan} gestures={gestures} pixel={pixel} />}
      </Canvas>
      {naming ? (
        <form
          class="help"
          onSubmit={(event) => {
            event.preventDefault();
            gestures.name(String(new FormData(event.currentTarget).get("id")));
          }}
        >
          <label>
            Its id <input name="id" required autocomplete="off" spellcheck={false} ref={focus} />
          </label>
          <button type="submit" class="primary">
            Add
          </button>
        </form>
      ) : (
        <p class={file.problem ? "help warning" : "help"}>{file.problem ?? HELP[tool?.form ?? "select"]}</p>
      )}
      <Inspector gestures={gestures} file={file.name} />
    </div>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}
