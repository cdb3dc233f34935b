import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { snippetCompletion } from "@codemirror/autocomplete";
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { Role } from "../../protocol.ts";
import { assetsOf } from "../assets/catalogue.ts";
import type { Answer } from "../server.ts";
import type { Editor } from "../session.ts";

type Known = { readonly editor: Editor; readonly vocabulary: Answer<"vocabulary"> | undefined };
type Kind = Role | "image" | "audio";

/** What the text after each of these keys, or in each of these calls, names. */
const KEYS: Record<string, readonly Kind[]> = {
  in: ["scene", "cast"],
  to: ["scene"],
  player: ["cast"],
  entry: ["place"],
  ...Object.fromEntries(["background", "sprite", "icon", "portrait", "image"].map((key) => [key, ["image"]])),
  ...Object.fromEntries(["music", "ambience", "sound"].map((key) => [key, ["audio"]])),
};
const COUNTS = ["is", "atLeast", "below"];
const ACTOR = ["walkTo", "moveTo", "face", "act", "pose", "follow", "in", "playable"];
const CHOICE = ["once", "leave", "if", "quietly", "else", "id", "mood"];
const SNIPPETS = [
  snippetCompletion('ask("#{What the player says}", #{})', { label: "ask", detail: "a choice of a conversation" }),
  snippetCompletion('talk({\n\t#{hello}: ask("#{Hello.}"),\n\tbye: ask("Goodbye.").leave(),\n})', {
    label: "talk",
    detail: "a conversation",
  }),
  snippetCompletion("when(#{condition}, #{step}).else(#{})", { label: "when", detail: "one script or another" }),
];

function idsOf({ world, edition }: Editor, kind: Kind): Completion[] {
  const { scenes = [], cast = [], items = [], vars = [], endings = [] } = world ?? {};
  const ids: Record<Kind, () => readonly { id: string; name?: string }[]> = {
    scene: () => scenes.map(({ id, title }) => ({ id, name: title })),
    cast: () => cast,
    item: () => items,
    var: () => vars,
    ending: () => endings.map((id) => ({ id })),
    place: () => [...new Map(scenes.flatMap(({ targets }) => targets.map((one) => [one.id, one] as const))).values()],
    image: () => assetsOf(edition).flatMap((one) => (one.kind === "image" ? { id: one.key } : [])),
    audio: () => assetsOf(edition).flatMap((one) => (one.kind === "audio" ? { id: one.key } : [])),
  };
  return ids[kind]().map(({ id, name }) => ({
    label: id,
    type: "constant",
    detail: name === undefined || name === id ? kind : name,
  }));
}

/** The game's own ids where one can stand, and elsewhere the words of the vocabulary. */
export function complete(context: CompletionContext, { editor, vocabulary }: Known): CompletionResult | null {
  const { state, pos } = context;
  const node = (ensureSyntaxTree(state, pos, 1000) ?? syntaxTree(state)).resolveInner(pos, -1);
  const before = (at: number): string => state.sliceDoc(Math.max(0, at - 200), at);
  const offer = (from: number, options: readonly Completion[]): CompletionResult | null =>
    options.length > 0 ? { from, options, validFor: node.name === "String" ? /^[^"']*$/ : /^[\p{L}\p{N}_]*$/u } : null;
  const methods = (names: readonly string[]): Completion[] => names.map((label) => ({ label, type: "method" }));

  if (node.name === "String") {
    const [, word = "", second] = /(\.?\w+)\(\s*("[^"]*",\s*)?$/.exec(before(node.from)) ?? [];
    const key = /(\w+)(?::\s*|\()$/.exec(before(node.from))?.[1] ?? "";
    const roles = Object.hasOwn(vocabulary?.roles ?? {}, word) ? vocabulary?.roles[word]?.[second ? 1 : 0] : undefined;
    const kinds = roles ?? (Object.hasOwn(KEYS, key) ? KEYS[key] : undefined) ?? [];
    return offer(
      node.from + 1,
      kinds.flatMap((kind) => idsOf(editor, kind)),
    );
  }
  if (/Comment|TemplateString/.test(node.name)) return null;
  const from = context.matchBefore(/[\p{L}\p{N}_]+/u)?.from ?? pos;
  const [, table, id] = /\b(v|cast)\.(?:([\p{L}\p{N}_]+)\.)?$/u.exec(before(from)) ?? [];
  if (table && !id) return offer(from, idsOf(editor, table === "v" ? "var" : "cast"));
  if (table === "cast") return offer(from, methods(ACTOR));
  if (table) {
    const spec = editor.world?.vars.find((one) => one.id === id)?.spec;
    const kind = typeof spec === "object" ? spec.kind : "flag";
    return offer(
      from,
      methods([
        "set",
        ...(kind === "upTo" ? ["add", "subtract", ...COUNTS] : kind === "text" ? ["is", "ask"] : ["is"]),
      ]),
    );
  }
  if (before(from).endsWith(").")) return offer(from, methods([...CHOICE, ...COUNTS]));
  if (/\b(with|give): \{\s*$/.test(before(from))) return offer(from, idsOf(editor, "item"));
  if ((from === pos && !context.explicit) || before(from).endsWith(".")) return null;
  const words = (vocabulary?.words ?? []).filter((word) => !SNIPPETS.some(({ label }) => label === word));
  return offer(
    from,
    [...SNIPPETS, ...words.map((label) => ({ label }))].map((one) => ({ ...one, type: "function" })),
  );
}
