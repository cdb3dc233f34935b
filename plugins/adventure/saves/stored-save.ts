import type { Tail } from "./archive.ts";
import { type Save, UNIQUE_LENGTH } from "./format.ts";
import type { Progress } from "./progress.ts";
import type { SaveError } from "./save-error.ts";
import type { Listing, Summary } from "./types.ts";

const ID = /^([\w-]*)@(\d{1,16})-([0-9a-z]+)$/;

/** Why a save is not one that was played when it was stored. It stands before the writer in the id. */
const ASIDES = ["imported", "stale"] as const;
export type Aside = (typeof ASIDES)[number];

/** What an id tells. `slot` is empty for an autosave, and `writer` is one tab's stretch of play between two loads. */
export type Label = {
  readonly id: string;
  readonly slot: string;
  readonly savedAt: number;
  readonly writer: string;
  readonly aside: Aside | undefined;
};

/** All that listing and pruning need of a save. Only an autosave has `progress`. */
export type Digest = { readonly summary: Summary; readonly tail: Tail; readonly progress?: Progress };
/** A stored save. It has a `digest` or an `error`. */
export type Found = Label & { readonly digest?: Digest; readonly error?: SaveError };

export function labelOf(parts: Omit<Label, "id">): Label {
  return { ...parts, id: `${parts.slot}@${parts.savedAt}-${parts.aside ?? ""}${parts.writer}` };
}

export function parseLabel(id: string): Label | undefined {
  const [, slot = "", stamp, name] = ID.exec(id) ?? [];
  if (name === undefined) return undefined;
  const aside = ASIDES.find((one) => one === name.slice(0, -UNIQUE_LENGTH));
  return { id, slot, savedAt: Number(stamp), writer: name.slice(aside?.length), aside };
}

/** Whether a name is a save's id or its slot. */
export const isNamed = ({ id, slot }: Label, name: string): boolean => id === name || (slot === name && name !== "");

export function digestOf({
  scene,
  sceneTitle,
  ending,
  moves,
  playTime,
  thumbnail,
  name,
  playthrough,
  log,
}: Save): Digest {
  const summary = Object.freeze({ scene, sceneTitle, ending, moves, playTime, thumbnail, ...(name && { name }) });
  return { summary, tail: { playthrough, log } };
}

export function listingOf({ id, slot, savedAt, aside, digest, error }: Found, displaced = false): Listing {
  const kind = slot === "" ? "auto" : displaced ? "displaced" : "slot";
  const label = { id, kind, slot: slot || null, savedAt, ...(aside && { aside }) } as const;
  if (digest) return { ...label, summary: digest.summary };
  return { ...label, problem: { reason: error?.reason ?? "damaged", message: error?.problem ?? "" } };
}
