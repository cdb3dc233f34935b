import type { Manner, Staging, Value } from "../vocabulary/steps.ts";
import type { Fact, Facts } from "./facts.ts";

/** A line as the maker wrote it. Its id is its owner's path and a hash of its text. */
export type Line = {
  readonly id: string;
  readonly owner: string;
  readonly manner: Manner | "choice" | "end";
  /** A cast id, or nothing for whoever is playing. */
  readonly who: string | undefined;
  readonly text: string;
  readonly values: Readonly<Record<string, Fact>> | undefined;
};

/** A line as it is shown. `text` has its values filled in; `values` are there for translations. */
export type Spoken = { readonly id: string; readonly text: string; readonly values?: Readonly<Record<string, Value>> };

/** `moveTo` has put someone in a scene, or in none. */
type Placing = {
  readonly type: "place";
  readonly who: string;
  readonly scene: string | null;
  readonly spot: string | null;
};

/** What a beat asks the screen to show. Cues never decide anything. */
export type Cue =
  | (Spoken & { readonly type: Manner; readonly who: string | null })
  | (Staging & { readonly who: string })
  /** The player is about to leave a scene: fade out. */
  | { readonly type: "leave" }
  /** The player is in a new scene: place them at `spot`, or where they would come in from `from`, and fade in. */
  | { readonly type: "arrive"; readonly scene: string; readonly from: string | null; readonly spot: string | null }
  | Placing
  | { readonly type: "end"; readonly ending: string; readonly line: Spoken | null };

/** A cue as it is compiled. */
export type CueTemplate =
  | { readonly type: "line"; readonly line: Line }
  | { readonly type: "staging"; readonly cue: Staging }
  | { readonly type: "leave" }
  | { readonly type: "arrive"; readonly scene: string; readonly spot: string | null }
  | Placing
  | { readonly type: "end"; readonly ending: string; readonly line: Line | undefined };

export const PLACEHOLDER = /\{(\w+)\}/g;

export function spoken({ id, text, values }: Line, facts: Facts): Spoken {
  if (!values) return { id, text };
  const filled = Object.fromEntries(Object.entries(values).map(([name, fact]) => [name, facts.get(fact)]));
  const shown = text.replace(PLACEHOLDER, (whole, name) => (Object.hasOwn(filled, name) ? `${filled[name]}` : whole));
  return { id, text: shown, values: filled };
}

/** `left` is the scene that the player last left, which only the screen needs. */
export function resolveCue(template: CueTemplate, facts: Facts, player: string, left: string | null): Cue {
  switch (template.type) {
    case "line": {
      const { manner, who } = template.line;
      const type = manner === "narrate" || manner === "flash" ? manner : "say";
      return { type, who: type === "say" ? (who ?? player) : null, ...spoken(template.line, facts) };
    }
    case "staging":
      return { who: player, ...template.cue };
    case "arrive":
      return { ...template, from: left };
    case "end":
      return { ...template, line: template.line ? spoken(template.line, facts) : null };
    default:
      return template;
  }
}
