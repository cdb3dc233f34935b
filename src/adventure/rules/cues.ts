import type { Manner, Staging } from "../vocabulary/steps.ts";
import type { Facts } from "./facts.ts";
import type { Character } from "./program.ts";
import { type Spoken, spoken, type Wording } from "./wording.ts";

/** A line as the maker wrote it. Its id is its owner's path and a hash of its text. */
export type Line = Wording & {
  readonly owner: string;
  readonly manner: Manner | "choice" | "end";
  /** A cast id, or nothing for whoever is playing. */
  readonly who: string | undefined;
  readonly mood?: string;
  /** Its tags in ink. */
  readonly tags?: readonly string[];
};

/** `moveTo` has put someone in a scene, or in none. */
type Placing = {
  readonly type: "place";
  readonly who: string;
  readonly scene: string | null;
  readonly spot: string | null;
};

/** What is on show changes, though nobody walks anywhere. */
type Viewing =
  /** A close-up opens or closes, and leaves `scene` on show. With `onward`, a trip to another scene follows at once. */
  | { readonly type: "closeUp"; readonly scene: string; readonly onward: boolean }
  /** Another scene is shown, or with `null` the player's own again. */
  | { readonly type: "meanwhile"; readonly scene: string | null };

/** What a beat asks the screen to show. Cues never decide anything. */
export type Cue =
  | (Spoken & {
      readonly type: Manner;
      readonly who: string | null;
      readonly mood?: string;
      readonly tags?: readonly string[];
    })
  | (Staging & { readonly who: string })
  /** The player is about to leave a scene: fade out. */
  | { readonly type: "leave" }
  /** The player is in a new scene: place them at `spot`, or where they would come in from `from`, and fade in. */
  | { readonly type: "arrive"; readonly scene: string; readonly from: string | null; readonly spot: string | null }
  | Placing
  | Viewing
  | { readonly type: "end"; readonly ending: string; readonly line: Spoken | null };

/** A cue as it is compiled. */
export type CueTemplate =
  | { readonly type: "line"; readonly line: Line }
  | { readonly type: "staging"; readonly cue: Staging }
  | { readonly type: "leave" }
  | { readonly type: "arrive"; readonly scene: string; readonly spot: string | null }
  | Placing
  | { readonly type: "closeUp"; readonly onward: boolean }
  | (Viewing & { readonly type: "meanwhile" })
  | { readonly type: "end"; readonly ending: string; readonly line: Line | undefined };

/** `left` is the scene that the player last left, which only the screen needs. */
export function resolveCue(template: CueTemplate, facts: Facts, hero: Character, left: string | null): Cue {
  const player = hero.id;
  switch (template.type) {
    case "line": {
      const { manner, who, mood } = template.line;
      const type = manner === "narrate" || manner === "flash" ? manner : "say";
      const cue = { type, who: type === "say" ? (who ?? player) : null, ...spoken(template.line, facts) } as const;
      const tags = template.line.tags?.map((text) => spoken({ ...template.line, text }, facts).text);
      return mood === undefined && !tags ? cue : { ...cue, ...(mood !== undefined && { mood }), ...(tags && { tags }) };
    }
    case "staging":
      return { who: player, ...template.cue };
    case "arrive":
      return { ...template, from: left };
    case "closeUp":
      return { ...template, scene: facts.get(hero.scene) as string };
    case "end":
      return { ...template, line: template.line ? spoken(template.line, facts) : null };
    default:
      return template;
  }
}
