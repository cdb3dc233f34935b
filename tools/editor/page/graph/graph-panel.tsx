/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usePlaces } from "../places.ts";
import { count, useSession, useSource, type World } from "../session.ts";
import { DiagramView } from "./diagram-view.tsx";
import { flowOf, mapOf } from "./diagrams.ts";

export function GraphPanel(): VNode {
  const { world } = useSession();
  // The flows that the maker has clicked through. With none, the view follows the game.
  const [trail, setTrail] = useState<readonly string[]>([]);
  return (
    <>
      {world && <SceneMap world={world} showFlow={(id) => setTrail([id])} />}
      <FlowView trail={trail} setTrail={setTrail} />
    </>
  );
}

function SceneMap({ world, showFlow }: { world: World; showFlow(id: string): void }): VNode {
  const { doors, attempt, editScene } = useSession();
  const here = useSource("situation").scene;
  const [picked, pick] = useState<string>();
  const diagram = useMemo(() => mapOf(world), [world]);
  const id = world.scenes.find((scene) => scene.id === picked)?.id ?? here;
  return (
    <div class="half">
      <div class="bar">
        <h2>Map</h2>
        <span class="dim grow">{count(world.scenes.length, "scene")}. A dashed exit has a condition.</span>
        <code>{id}</code>
        <button type="button" onClick={() => editScene(id)}>
          Edit
        </button>
        <button
          type="button"
          disabled={id === here}
          onClick={() => attempt(() => doors.run("teleport", { scene: id }))}
        >
          Play here
        </button>
      </div>
      <DiagramView
        label="The map of scenes"
        diagram={diagram}
        active={here}
        marked={picked}
        onPick={(box) => {
          pick(box.id);
          showFlow(box.id);
        }}
      />
    </div>
  );
}

function FlowView({ trail, setTrail }: { trail: readonly string[]; setTrail(trail: readonly string[]): void }): VNode {
  const { doors } = useSession();
  const { path, stack, flow: current } = useSource("position");
  const id = trail.at(-1) ?? current ?? "";
  const flow = useMemo(() => {
    try {
      return doors.read("flow", { id });
    } catch {
      // An edit has taken it away.
      return undefined;
    }
  }, [doors, id]);
  const diagram = useMemo(() => flow && flowOf(flow), [flow]);
  const source = flow?.source ?? "";
  const file = usePlaces(source ? [source] : [])[source];
  return (
    <div class="half">
      <div class="bar">
        <h2>Flow</h2>
        <code title={`The game is at ${path}`}>{id}</code>
        <span class="place grow">{file}</span>
        <button type="button" disabled={trail.length === 0} onClick={() => setTrail(trail.slice(0, -1))}>
          Back
        </button>
        <button
          type="button"
          aria-pressed={trail.length === 0}
          onClick={() => setTrail(trail.length === 0 ? [id] : [])}
        >
          Follow the game
        </button>
      </div>
      {diagram ? (
        <DiagramView
          key={id}
          label={`The flow ${id}`}
          diagram={diagram}
          active={stack.findLast((frame) => frame.flow === id)?.node}
          onPick={({ opens }) => opens && setTrail([...trail, opens])}
        />
      ) : (
        <p class="empty">The game has no such flow now.</p>
      )}
    </div>
  );
}
