/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Canvas } from "../canvas.tsx";
import { Linked } from "../links.tsx";
import { useSession, useSource } from "../session.ts";
import { Drawing } from "./drawing.tsx";
import { Inspector } from "./inspector.tsx";
import { Outline } from "./outline.tsx";
import { HELP, TOOLS } from "./tools.ts";
import { useGestures } from "./use-gestures.ts";
import { useSceneFile } from "./use-scene-file.ts";

/** How soon a scene is read again while its sheets load. */
const LOADING_MS = 150;

export function ScenePanel(): VNode {
  const { world, doors, attempt, view, show } = useSession();
  const here = useSource("situation").scene;
  const scenes = world?.scenes ?? [];
  const id = scenes.find((scene) => scene.id === view.scene)?.id ?? here;
  const options = useMemo(
    () =>
      scenes.map(({ id, title }) => (
        <option key={id} value={id}>
          {title === id ? id : `${id} · ${title}`}
        </option>
      )),
    [scenes],
  );
  // The list stands outside the editor of one scene, so that it keeps the focus while a name is typed into it.
  return (
    <>
      <div class="bar">
        <select
          aria-label="Scene"
          value={view.scene === id ? id : ""}
          onChange={({ currentTarget }) => show({ scene: currentTarget.value || null, shapes: [] })}
        >
          <option value="">(follow the player: {here})</option>
          {options}
        </select>
        <button
          type="button"
          disabled={id === here}
          title="Teleport the player here"
          onClick={() => attempt(() => doors.run("teleport", { scene: id }))}
        >
          Play here
        </button>
        <span class="grow" />
        <button
          type="button"
          aria-pressed={view.shapes.length === 0}
          title="Its title, background and music"
          onClick={() => show({ shapes: [] })}
        >
          Scene settings
        </button>
      </div>
      <SceneEditor key={id} id={id} />
    </>
  );
}

function SceneEditor({ id }: { id: string }): VNode {
  const { doors } = useSession();
  const [reads, setReads] = useState(0);
  const plan = useMemo(() => doors.read("scene", { id }), [doors, reads]);
  useEffect(() => {
    const timer = plan.loading ? setTimeout(() => setReads(reads + 1), LOADING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [plan]);
  const file = useSceneFile(plan);
  const gestures = useGestures(plan, file);
  const { tool, take } = gestures;

  // The keys must work when nothing has the focus too, as after a dialog has closed.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const ours = target === document.body || target.closest(".scene-panel, [role=tab]");
      const typing =
        target.matches("input, textarea") || (target.matches("select") && !event.ctrlKey && !event.metaKey);
      if (ours && !typing && !document.querySelector("dialog") && gestures.key(event)) event.preventDefault();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
  return (
    <div class="scene-editor" tabIndex={-1}>
      <div class="bar tools" role="toolbar" aria-label="Tools">
        <button type="button" aria-pressed={!tool} onClick={() => take(undefined)}>
          Select
        </button>
        {TOOLS.map((one) => (
          <button
            key={one.label}
            type="button"
            class={`chip ${one.kind}`}
            title={one.about}
            aria-pressed={one === tool}
            disabled={file.problem !== undefined}
            onClick={() => take(one)}
          >
            {one.label}
          </button>
        ))}
      </div>
      <div class="split">
        <div class="half">
          <Canvas
            label={`The scene ${id}`}
            size={plan.size}
            cursor={tool ? "crosshair" : "default"}
            onPress={gestures.press}
            onHover={gestures.hover}
          >
            {(pixel) => <Drawing plan={plan} gestures={gestures} pixel={pixel} />}
          </Canvas>
          <div class={file.problem ? "help warning" : "help"}>
            <p class="grow">
              <Linked text={file.problem ?? HELP[tool?.form ?? "select"]} />
            </p>
            <span class="place">
              {plan.size.join(" × ")}
              {file.name && ` · ${file.name}`}
            </span>
          </div>
          <Outline plan={plan} gestures={gestures} />
        </div>
        <Inspector plan={plan} gestures={gestures} file={file.name} />
      </div>
    </div>
  );
}
