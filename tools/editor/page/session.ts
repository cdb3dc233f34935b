import { createContext, type VNode } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Doors, Reading, SourceInput, SourceKey } from "../../../doors/index.ts";
import type { Edition } from "../../editions/index.ts";
import type { Calls, Depths, Done, IdKind } from "../protocol.ts";
import { type Answer, type Ask, ask, inTurn } from "./server.ts";

export type World = NonNullable<Reading<"world">>;
export type Message = { readonly tone: "plain" | "good" | "bad"; readonly text: string };
export type Tab = "scene" | "world" | "code" | "assets" | "graph" | "state" | "history" | "problems";
/** The calls that write. */
export type Change = { [Name in keyof Calls]: Answer<Name> extends Done ? Name : never }[keyof Calls];

/** What the panels show. It outlasts a change of tab. */
export type View = {
  readonly tab: Tab;
  /** With null, the scene that the player is in. */
  readonly scene: string | null;
  /** The keys of the selected shapes. */
  readonly shapes: readonly string[];
  readonly subject?: { readonly kind: IdKind; readonly id: string } | undefined;
  readonly code?: { readonly file: string; readonly line: number } | undefined;
  readonly asset?: string | undefined;
  /** The folder in `assets/` that dropped files go to. */
  readonly folder: string;
};

/** What every panel gets, also while the game does not run. */
export type Editor = {
  /** They are new each time that the game reloads. */
  readonly doors: Doors | undefined;
  /** Null for a game that is no adventure, or that has not run yet. */
  readonly world: World | null;
  /** The last one that loaded. */
  readonly edition: (Edition & { type: "game" }) | undefined;
  /** Why the newest edit does not run, if it does not. */
  readonly failure: string | undefined;
  /** Rises with each edit of the game's files, a broken one too. */
  readonly edits: number;
  readonly files: readonly string[];
  readonly depths: Depths;
  readonly view: View;
  show(view: Partial<View>): void;
  /** Opens a file and line, such as `game.ts:12`, in the code pane. */
  open(place: string): void;
  /** Shows a message in the status bar. */
  say(tone: Message["tone"], text: string): void;
  /** Does some work, and shows its failure in the status bar. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  /** Notes an edit that the server has made. */
  changed(done: Done): void;
  /** Makes an edit. If it is refused, this rejects. */
  change<Name extends Change>(name: Name, body: Ask<Name>): Promise<Answer<Name>>;
  /** Shows a dialog until it calls `close`, or the maker leaves it. */
  prompt<Result>(title: string, body: (close: (result?: Result) => void) => VNode): Promise<Result | undefined>;
};
/** What the panels get that show a running game. */
export type Session = Editor & { readonly doors: Doors };

export const EditorContext = createContext<Editor | undefined>(undefined);

export const useEditor = (): Editor => useContext(EditorContext) as Editor;
export const useSession = (): Session => useEditor() as Session;

/** The server's answer, asked for again after each edit. Until then the last one stands. */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  body: Ask<Name>,
): { answer?: Answer<Name>; problem?: string } {
  const { edits } = useEditor();
  const key = JSON.stringify(body);
  const [held, hold] = useState<{ key?: string; answer?: Answer<Name>; problem?: string }>({});
  useEffect(() => {
    const stale = new AbortController();
    inTurn(() => ask(name, body, stale.signal)).then(
      (answer) => stale.signal.aborted || hold({ key, answer }),
      (error: unknown) => stale.signal.aborted || hold({ key, problem: textOf(error) }),
    );
    return () => stale.abort();
  }, [key, edits]);
  return held.key === key ? held : {};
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

/** The id of the scene that the maker is working on. */
export function sceneShown({ world, view, doors }: Editor): string | undefined {
  return world ? (world.scenes.find(({ id }) => id === view.scene)?.id ?? doors?.read("situation").scene) : undefined;
}

/** Whether a text holds every word that was typed, in any letter case. */
export function matcher(typed: string): (text: string) => boolean {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
