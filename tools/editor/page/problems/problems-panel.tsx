/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Linked, PlaceLink } from "../links.tsx";
import type { Answer } from "../server.ts";
import { count, useEditor } from "../session.ts";
import { Chart } from "./chart.tsx";
import { type Analysis, isSound } from "./use-analysis.ts";
import type { Rehearsal } from "./use-rehearsal.ts";

const MOST_LISTED = 200;
const VERDICTS = {
  proved: ["good", "Proved", "Whatever the player does, the game can still be won."],
  "dead-end": ["bad", "Dead end", "The game can be won, but a player can get stuck."],
  unwinnable: ["bad", "Unwinnable", "No goal can be reached."],
  unknown: ["warning", "Undecided", "The search ran out of its budget."],
} as const;

export function ProblemsBadge({ analysis: { check, proof } }: { analysis: Analysis }): VNode {
  const { verdict, deadEnds = [] } = proof.result ?? {};
  const grave = deadEnds.length + (verdict === "unwinnable" ? 1 : 0) + (check.failure ? 1 : 0);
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

function Place({ where, line }: { where: string; line: string | undefined }): VNode {
  return (
    <span class="where">
      {!where.includes(":") && <code>{where}</code>} <PlaceLink place={line} />
    </span>
  );
}

type ProofProps = {
  proof: Answer<"prove">;
  analysis: Analysis;
  rehearsal: Rehearsal;
};

function Proof({ proof, analysis: { seconds, setSeconds }, rehearsal }: ProofProps): VNode {
  const { world } = useEditor();
  const { verdict, deadEnds, endings, unreachable, assumptions, growth = [], states, ms } = proof;
  const [tone, name, meaning] = VERDICTS[verdict];
  const longer = Math.min(3600, seconds * 6);
  const lost = (["scenes", "items", "choices", "handlers"] as const).filter((kind) => unreachable?.[kind].length);
  return (
    <>
      <div class={`card ${tone}`}>
        <p>
          <strong>{name}.</strong> {meaning}{" "}
          <span class="dim">
            {count(states, "state")} in {ms.toLocaleString("en")} ms
          </span>
        </p>
        {growth.map((text) => (
          <p class="dim">{text}</p>
        ))}
        {verdict === "unknown" && longer > seconds && (
          <button type="button" onClick={() => setSeconds(longer)}>
            Search for {longer} s
          </button>
        )}
      </div>
      {deadEnds.length > 0 && <h3>Dead ends</h3>}
      {deadEnds.map(({ route, move, where, source, reason }) => (
        <Route route={route} rehearsal={rehearsal} tone="bad" place={<Place where={where} line={source} />}>
          <strong>{move}</strong>
          <span>{reason}</span>
        </Route>
      ))}
      <h3>Endings</h3>
      {Object.entries(endings).map(([id, route]) => {
        const title = `${id}${world?.goals.includes(id) ? " (a goal)" : ""}`;
        return route ? (
          <Route route={route} rehearsal={rehearsal} tone="plain">
            <strong>{title}</strong>
          </Route>
        ) : (
          <p class="card warning">{title} cannot be reached.</p>
        );
      })}
      {lost.length > 0 && <h3>Never reached</h3>}
      {lost.map((kind) => (
        <p class="card warning">
          {kind}: <code>{unreachable?.[kind].join(", ")}</code>
        </p>
      ))}
      {assumptions.length > 0 && <h3>Taken for granted</h3>}
      {assumptions.map((text) => (
        <p class="dim">{text}</p>
      ))}
    </>
  );
}

type RouteProps = {
  route: readonly string[];
  rehearsal: Rehearsal;
  tone: string;
  place?: VNode;
  children: VNode | VNode[];
};

function Route({ route, rehearsal: { showing, watch, stop }, tone, place, children }: RouteProps): VNode {
  const mine = showing?.route.join("\n") === route.join("\n") ? showing : undefined;
  const playing = mine && !mine.over;
  const made = mine?.made ?? route.length;
  const from = Math.max(0, made - 6);
  return (
    <div class={`card ${tone}`}>
      <button type="button" class="route" onClick={() => (playing ? stop() : watch(route))}>
        <span class="about">
          {children}
          <span class="steps">
            {from > 0 && "… "}
            {route.slice(from, Math.max(made, 6)).map((move, index) => (
              <code class={mine && from + index === made - 1 ? "lit" : ""}>{move}</code>
            ))}
          </span>
        </span>
        <span class="action">
          {playing ? `Stop at ${made} of ${route.length}` : `Watch ${count(route.length, "move")}`}
        </span>
      </button>
      {place}
    </div>
  );
}
