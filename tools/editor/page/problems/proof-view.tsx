/** @jsxImportSource preact */
import type { VNode } from "preact";
import { counted } from "../../../source-text/index.ts";
import { PlaceLink } from "../links.tsx";
import type { Answer } from "../server.ts";
import { useAnswer, useEditor } from "../session.ts";
import type { Analysis } from "./use-analysis.ts";
import type { Rehearsal } from "./use-rehearsal.ts";

const VERDICTS = {
  proved: ["good", "Proved", "Whatever the player does, the game can still be won."],
  "dead-end": ["bad", "Dead end", "The game can be won, but a player can get stuck."],
  unwinnable: ["bad", "Unwinnable", "No goal can be reached."],
  unknown: ["warning", "Undecided", "No verdict was reached."],
} as const;

export function Place({ where, line }: { where: string; line: string | undefined }): VNode {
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

export function Proof({ proof, analysis: { seconds, setSeconds }, rehearsal }: ProofProps): VNode {
  const { world } = useEditor();
  const {
    verdict,
    deadEnds,
    endings,
    unreachable,
    assumptions,
    growth = [],
    failures,
    races,
    trusted,
    states,
    ms,
  } = proof;
  const { answer: lines } = useAnswer("locate", { places: races.map(({ where }) => where) });
  const [tone, name, meaning] = VERDICTS[verdict];
  const longer = Math.min(3600, seconds * 6);
  const lost = (["scenes", "items", "choices", "handlers"] as const).filter((kind) => unreachable?.[kind].length);
  return (
    <>
      <div class={`card ${failures.length > 0 ? "bad" : tone}`}>
        <p>
          <strong>{name}.</strong> {meaning}
          {verdict === "proved" && trusted.length > 0 && ` That takes on trust the hand-written ${trusted.join(", ")}.`}
          {failures.length > 0 &&
            ` ${verdict === "proved" ? "But" : "Also,"} ${counted(failures.length, "move")} can fail.`}{" "}
          <span class="dim">
            {counted(states, "state")} in {ms.toLocaleString("en")} ms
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
      {/* A move that fails is often what makes a dead end. */}
      {failures.length > 0 && <h3>Moves that fail</h3>}
      {failures.map(({ route, where, source, message }) => (
        <Route route={route} rehearsal={rehearsal} tone="bad" place={<Place where={where} line={source} />}>
          <strong>{route.at(-1) ?? "the intro"}</strong>
          <span>{message}</span>
        </Route>
      ))}
      {deadEnds.length > 0 && <h3>Dead ends</h3>}
      {deadEnds.map(({ route, move, where, source, reason }) => (
        <Route route={route} rehearsal={rehearsal} tone="bad" place={<Place where={where} line={source} />}>
          <strong>{move}</strong>
          <span>{reason}</span>
        </Route>
      ))}
      {races.length > 0 && <h3>Races against the clock</h3>}
      {races.map(({ timer, where, text }) => (
        <div class="card plain">
          <p>
            <strong>{timer}</strong>: {text}
          </p>
          <Place where={where} line={lines?.[where]} />
        </div>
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
      {proof.undecided.map((id) => (
        <p class="card warning">No route to {id} was found, and none was ruled out.</p>
      ))}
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
  // An ellipsis in the place of one move would save nothing.
  const from = made > 7 ? made - 6 : 0;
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
          {playing ? `Stop at ${made} of ${route.length}` : `Watch ${counted(route.length, "move")}`}
        </span>
      </button>
      {place}
    </div>
  );
}
