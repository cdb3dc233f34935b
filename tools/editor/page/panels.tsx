/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { GraphPanel } from "./graph/graph-panel.tsx";
import { HistoryPanel, JournalPanel } from "./history-panel.tsx";
import { ProblemsBadge, ProblemsPanel } from "./problems/problems-panel.tsx";
import { useAnalysis } from "./problems/use-analysis.ts";
import { useRehearsal } from "./problems/use-rehearsal.ts";
import { ScenePanel } from "./scene/scene-panel.tsx";
import { textOf, useSession } from "./session.ts";
import { ModelPanel, StatePanel } from "./state-panel.tsx";

const TITLES = { scene: "Scene", graph: "Graph", state: "State", history: "History", problems: "Problems" };
export type Tab = keyof typeof TITLES;

type Props = { tab: Tab; setTab(tab: Tab): void; scene: string | null; setScene(id: string | null): void };

/** The tabs, and the one panel that shows. Only that one watches the game. */
export function Panels({ tab: wanted, setTab, scene, setScene }: Props): VNode {
  const { world, doors } = useSession();
  const analysis = useAnalysis();
  const rehearsal = useRehearsal();
  const tabs: Tab[] = world ? ["scene", "graph", "state", "history", "problems"] : ["graph", "state", "history"];
  const tab = tabs.includes(wanted) ? wanted : (tabs[0] as Tab);
  const panels: Record<Tab, VNode> = {
    scene: <ScenePanel chosen={scene} choose={setScene} />,
    graph: <GraphPanel />,
    state: world ? <StatePanel /> : <ModelPanel />,
    history: world ? <HistoryPanel /> : <JournalPanel />,
    problems: <ProblemsPanel analysis={analysis} rehearsal={rehearsal} />,
  };
  const [failure, retry] = useErrorBoundary();
  useEffect(() => retry(), [tab, doors]);

  return (
    <section class="panels" aria-label="Editor">
      <div role="tablist">
        {tabs.map((one) => (
          <button key={one} type="button" role="tab" aria-selected={one === tab} onClick={() => setTab(one)}>
            {TITLES[one]}
            {one === "problems" && <ProblemsBadge analysis={analysis} />}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={TITLES[tab]} class={`panel ${tab}-panel`} key={tab}>
        {failure ? <p class="empty">{textOf(failure)}</p> : panels[tab]}
      </div>
    </section>
  );
}
