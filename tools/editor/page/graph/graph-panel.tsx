/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../source-text/index.ts";
import { PlaceLink } from "../links.tsx";
import { useAnswer, useSession, useSource, type World } from "../session.ts";
import { DiagramView } from "./diagram-view.tsx";
import { flowOf, MOST_IN_RANKS, mapOf } from "./diagrams.ts";
import { useFinder } from "./finder.tsx";

export function GraphPanel(): VNode {
  const { world } = useSession();
  // The flows that the maker has clicked through. With none, the view follows the game.
  const [trail, setTrail] = useState<readonly string[]>([]);
  const [only, setOnly] = useState<"map" | "flow" | undefined>(
    (world?.scenes.length ?? 0) > MOST_IN_RANKS ? "map" : undefined,
  );
  const enlarge = (half: "map" | "flow"): VNode => (
    <button
      type="button"
      aria-label={`Fill panel with the ${half}`}
      aria-pressed={only === half}
      onClick={() => setOnly(only ? undefined : half)}
    >
      Fill panel
    </button>
  );
  return (
    <>
      {world && only !== "flow" && (
        <SceneMap world={world} showFlow={(id) => setTrail([id])}>
          {enlarge("map")}
        </SceneMap>
      )}
      {only !== "map" && (
        <FlowView trail={trail} setTrail={setTrail}>
          {world && enlarge("flow")}
        </FlowView>
      )}
    </>
  );
}

type MapProps = { world: World; showFlow(id: string): void; children: ComponentChildren };

function SceneMap({ world, showFlow, children }: MapProps): VNode {
  const { doors, attempt, show } = useSession();
  const here = useSource("situation").scene;
  const diagram = useMemo(() => mapOf(world), [world]);
  const { field, found, marked, mark } = useFinder("Find a scene", diagram);
  const id = world.scenes.find((scene) => scene.id === marked)?.id ?? here;
  return (
    <div class="half">
      <div class="bar">
        <h2>Map</h2>
        {field}
        <span class="dim grow clip">{counted(world.scenes.length, "scene")}. A dashed exit has a condition.</span>
        <code>{id}</code>
        <button type="button" onClick={() => show({ tab: "scene", scene: id, shapes: [] })}>
          Edit
        </button>
        <button
          type="button"
          disabled={id === here}
          onClick={() => attempt(() => doors.run("teleport", { scene: id }))}
        >
          Play here
        </button>
        {children}
      </div>
      <DiagramView
        label="The map of scenes"
        {...{ diagram, found, marked }}
        active={here}
        onPick={(box) => {
          mark(box.id);
          showFlow(box.id);
        }}
      />
    </div>
  );
}

type FlowProps = { trail: readonly string[]; setTrail(trail: readonly string[]): void; children: ComponentChildren };

function FlowView({ trail, setTrail, children }: FlowProps): VNode {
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
  const file = useAnswer("locate", { places: source ? [source] : [] }).answer?.[source];
  return (
    <div class="half">
      <div class="bar">
        <h2>Flow</h2>
        <code title={`The game is at ${path}`}>{id}</code>
        <span class="grow">
          <PlaceLink place={file} />
        </span>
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
        {children}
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
