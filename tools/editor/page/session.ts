import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Doors, Reading, SourceInput, SourceKey } from "../../../doors/index.ts";

export type World = NonNullable<Reading<"world">>;
export type Message = { readonly tone: "plain" | "good" | "bad"; readonly text: string };

/** What every panel gets. The doors are new each time that the game reloads. */
export type Session = {
  readonly doors: Doors;
  /** Null for a game that is no adventure. */
  readonly world: World | null;
  /** Rises with each edit of the game's files, a broken one too. */
  readonly edits: number;
  /** Shows a message in the status bar. */
  say(tone: Message["tone"], text: string): void;
  /** Does some work, and shows its failure in the status bar. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  /** Opens a scene in the Scene panel. */
  editScene(id: string): void;
};

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** A source's value, kept up to date. `input` must not change while the component lives. */
export function useSource<Key extends SourceKey>(key: Key, ...input: SourceInput<Key>): Reading<Key> {
  const { doors } = useSession();
  const held = useMemo(() => ({ value: doors.read(key, ...input) }), [doors, key]);
  const [, redraw] = useState({});
  useEffect(() => {
    let text = JSON.stringify(held.value);
    return doors.watch(key, input[0] as SourceInput<Key>[0], (value) => {
      const before = text;
      text = JSON.stringify(value);
      if (text === before) return;
      held.value = value;
      redraw({});
    });
  }, [held]);
  return held.value;
}

/** Errors from the game's frame are no instances of this page's `Error`. */
export function textOf(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message ?? error);
}

export const count = (n: number, word: string): string => `${n.toLocaleString("en")} ${word}${n === 1 ? "" : "s"}`;
