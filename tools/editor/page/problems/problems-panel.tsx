/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Linked } from "../links.tsx";
import { useEditor } from "../session.ts";
import { Chart } from "./chart.tsx";
import { Place, Proof } from "./proof-view.tsx";
import { type Analysis, isSound } from "./use-analysis.ts";
import type { Rehearsal } from "./use-rehearsal.ts";

const MOST_LISTED = 200;

export function ProblemsBadge({ analysis: { check, proof } }: { analysis: Analysis }): VNode {
  const { verdict, deadEnds = [], failures = [] } = proof.result ?? {};
  const grave = deadEnds.length + failures.length + (verdict === "unwinnable" ? 1 : 0) + (check.failure ? 1 : 0);
  const total = grave + (check.result?.problems.length ?? 0);
  const busy = check.busy || proof.busy;
  const tone = grave > 0 || !isSound(check) ? "bad" : total > 0 || verdict !== "proved" ? "warning" : "good";
  return (
    <span class={`badge ${busy && total === 0 ? "plain" : tone}`}>
      {total > 0 ? total : busy ? "…" : verdict === "proved" ? "✓" : "?"}
    </span>
  );
}

export function ProblemsPanel({ analysis, rehearsal }: { analysis: Analysis; rehearsal: Rehearsal }): VNode {
  const { check, proof } = analysis;
  const [chart, showChart] = useState(false);
  const problems = check.result?.problems ?? [];
  const listed = problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_LISTED);
  const { failure, world } = useEditor();
  // The game's own page may have met an error that `check` cannot see.
  const broken = check.failure ?? (isSound(check) && !check.busy ? failure : undefined);
  return (
    <>
      <div class="bar">
        <button type="button" aria-pressed={!chart} onClick={() => showChart(false)}>
          Check and proof
        </button>
        <button type="button" disabled={!world} aria-pressed={chart} onClick={() => showChart(true)}>
          Puzzle chart
        </button>
        <span class="dim grow end">{check.busy ? "Checking…" : proof.busy ? "Proving…" : "Up to date"}</span>
      </div>
      {chart ? (
        <Chart />
      ) : (
        <div class="scroll findings" tabIndex={0}>
          <section aria-label="Check" aria-busy={check.busy}>
            <h2>Check</h2>
            {broken && (
              <p class="card bad">
                <Linked text={broken} />
              </p>
            )}
            {check.result && !broken && problems.length === 0 && <p class="card good">No problems.</p>}
            {listed.map(({ severity, where, source, message }) => (
              <div class={`card ${severity === "error" ? "bad" : "warning"}`}>
                <Place where={where} line={source} />
                <p>
                  <Linked text={message.replace(/\n\s*/g, "\n")} />
                </p>
              </div>
            ))}
            {problems.length > listed.length && (
              <p class="dim">inkgate check lists the other {problems.length - listed.length}.</p>
            )}
          </section>
          <section aria-label="Proof" aria-busy={proof.busy}>
            <h2>Proof</h2>
            {!isSound(check) && <p class="dim">The proof runs once the errors are mended.</p>}
            {proof.failure && (
              <p class="card bad">
                <Linked text={proof.failure} />
              </p>
            )}
            {proof.result && <Proof proof={proof.result} analysis={analysis} rehearsal={rehearsal} />}
          </section>
        </div>
      )}
    </>
  );
}
