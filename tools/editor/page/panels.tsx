/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { AssetsPanel } from "./assets/assets-panel.tsx";
import { CodePanel } from "./code/code-panel.tsx";
import { GraphPanel } from "./graph/graph-panel.tsx";
import { HistoryPanel, JournalPanel } from "./history-panel.tsx";
import { ProblemsBadge, ProblemsPanel } from "./problems/problems-panel.tsx";
import { useAnalysis } from "./problems/use-analysis.ts";
import { useRehearsal } from "./problems/use-rehearsal.ts";
import { ScenePanel } from "./scene/scene-panel.tsx";
import { type Tab, textOf, useEditor } from "./session.ts";
import { ModelPanel, StatePanel } from "./state-panel.tsx";
import { WorldPanel } from "./world/world-panel.tsx";

const TITLES: Record<Tab, string> = {
  scene: "Scene",
  world: "World",
  code: "Code",
  assets: "Assets",
  graph: "Graph",
  state: "State",
  history: "History",
  problems: "Problems",
};

/** The tabs, and the one panel that shows. Only that one watches the game. */
export function Panels(): VNode {
  const { world, doors, view, show } = useEditor();
  const analysis = useAnalysis();
  const rehearsal = useRehearsal();
  const [filling, fill] = useState(false);
  const others: Tab[] = doors ? ["graph", "state", "history", "code", "assets"] : ["problems", "code", "assets"];
  const tabs = world ? (Object.keys(TITLES) as Tab[]) : others;
  const tab = tabs.includes(view.tab) ? view.tab : (tabs[0] as Tab);
  const panels: Record<Tab, VNode> = {
    scene: <ScenePanel />,
    world: <WorldPanel />,
    code: <CodePanel analysis={analysis} />,
    assets: <AssetsPanel />,
    graph: <GraphPanel />,
    state: world ? <StatePanel /> : <ModelPanel />,
    history: world ? <HistoryPanel /> : <JournalPanel />,
    problems: <ProblemsPanel analysis={analysis} rehearsal={rehearsal} />,
  };
  const [failure, retry] = useErrorBoundary();
  useEffect(() => retry(), [tab, doors]);

  return (
    <section class={filling ? "panels filling" : "panels"} aria-label="Editor">
      <div class="tabs">
        <div role="tablist">
          {tabs.map((one) => (
            <button key={one} type="button" role="tab" aria-selected={one === tab} onClick={() => show({ tab: one })}>
              {TITLES[one]}
              {one === "problems" && <ProblemsBadge analysis={analysis} />}
            </button>
          ))}
        </div>
        <button type="button" class="chip" aria-pressed={filling} onClick={() => fill(!filling)}>
          Fill window
        </button>
      </div>
      <div role="tabpanel" aria-label={TITLES[tab]} class={`panel ${tab}-panel`} key={tab}>
        {failure ? <p class="empty">{textOf(failure)}</p> : panels[tab]}
      </div>
    </section>
  );
}
