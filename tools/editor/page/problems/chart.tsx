/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { DiagramView } from "../graph/diagram-view.tsx";
import { puzzlesOf } from "../graph/diagrams.ts";
import { useFinder } from "../graph/finder.tsx";
import { Linked, PlaceLink } from "../links.tsx";
import { ask } from "../server.ts";
import { useAnswer } from "../session.ts";
import { useJob } from "./use-analysis.ts";

/** The puzzle chart: which step needs which. */
export function Chart(): VNode {
  const { result, failure } = useJob((signal) => ask("chart", {}, signal), []);
  const diagram = useMemo(() => result && puzzlesOf(result), [result]);
  const { field, found, marked, mark } = useFinder("Find a step", diagram);
  const step = result?.nodes.find(({ id }) => id === marked);
  // A step's id is the place of its script, and then its move. In ink that place is a file and line already.
  const inInk = /^.*?\.ink:\d+/i.exec(step?.id ?? "")?.[0];
  const [, script = "", choice] = /^(\S+) (?:choose (\S+))?/.exec(step?.id ?? "") ?? [];
  const where = choice ? `${script}.${choice}` : script;
  const place = useAnswer("locate", { places: where ? [where] : [] }).answer?.[where] ?? inInk;
  if (!diagram)
    return (
      <p class="empty">
        <Linked text={failure ?? "Drawing the chart…"} />
      </p>
    );
  return (
    <>
      <div class="bar">
        {field}
        <span class="grow end clip">
          {step ? step.label : <span class="dim">Click a step to see what it needs, and where it is written.</span>}
        </span>
        <PlaceLink place={place} />
      </div>
      <DiagramView
        label="The puzzle chart"
        {...{ diagram, found, marked }}
        active={undefined}
        onPick={({ id }) => mark(id)}
      />
    </>
  );
}
