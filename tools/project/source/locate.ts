import { join, relative } from "node:path";
import { type Problem, problemText } from "../../../src/adventure/index.ts";
import type { Proof } from "../../../src/prover/index.ts";
import type { Project } from "../project.ts";
import { GameSource, type Ref } from "./game-source.ts";
import { childrenOf, literalOf, type Syntax } from "./syntax.ts";
import { argumentsOf, Values } from "./values.ts";

/** A place in the maker's data, such as `quay.things.padlock`, and a text or an id that stands somewhere in it. */
export type Sought = { readonly where: string; readonly about?: string | undefined };
/** `source` is the file and line, as `scenes/quay.ts:12`. */
export type Placed<Finding> = Finding & { readonly source?: string };
export type PlacedProof = Omit<Proof, "deadEnds" | "failures"> & {
  readonly [Key in "deadEnds" | "failures"]: readonly Placed<Proof[Key][number]>[];
};

/** A problem, or a dead end. */
type Found = { readonly where: string; readonly message?: string; readonly move?: string };

/** The syntax at a place, or at as much of it as is written out. */
export function locate(values: Values, { where, about }: Sought): Ref | undefined {
  const [first = "", ...rest] = where.replace(/#[^.]*/g, "").split(".");
  const scenes = scenesNamed(values, first);
  const word = first === "defineWorld" ? first : "game";
  const root = values.given(word);
  const inGame = scenes.length === 0 && first !== word;
  if (inGame && !values.entry(root, first)) return undefined;
  let found = scenes.length > 0 ? scenes : root ? [root] : [];
  for (const key of inGame ? [first, ...rest] : rest) {
    const under = (refs: Ref[], name: string): Ref[] => refs.flatMap((ref) => valuesAt(values, ref, name));
    let next = under(found, key);
    // The paths that lines are saved under leave out the table that a thing or a person stands in.
    if (next.length === 0 && found === scenes)
      next = under([...under(found, "things"), ...under(found, "people")], key);
    if (next.length === 0) break;
    found = next;
  }
  const named = about !== undefined && ![first, ...rest].includes(about);
  const exact = named ? values.reach(found).find(({ node }) => spells(node, about)) : undefined;
  const [whole] = found;
  const defined = whole && values.definition(whole);
  return exact ?? (defined?.node.type === "Identifier" ? whole : defined);
}

const spells = (node: Syntax, text: string): boolean =>
  (node.type === "Identifier" ? node.name : /Literal$/.test(node.type) && literalOf(node)) === text;

/** A scene that a helper builds is found too. */
function scenesNamed(values: Values, id: string): Ref[] {
  const written = values.source.scenes(id);
  if (written.length > 0) return written;
  return values.calls().flatMap((call) => {
    const [first, spec] = argumentsOf(call);
    const mine =
      first && spec && values.isCallOf(call, "scene") && values.possible(first).some(({ node }) => spells(node, id));
    return mine ? [spec] : [];
  });
}

/** What a key leads to. Lists and calls are looked through, as a choice stands in `[…, when(…, talk({ key }))]`. */
function valuesAt(values: Values, from: Ref, key: string): Ref[] {
  const numbered = /^\d+$/.test(key) ? values.elements(from)[Number(key)] : undefined;
  if (numbered) return [numbered];
  const seen = new Set<Syntax>();
  const search = (ref: Ref): Ref[] =>
    values.possible(ref, seen).flatMap((one) => {
      const { module, node } = one;
      const inner = childrenOf(node).map(([, child]) => ({ module, node: child }));
      if (node.type !== "ObjectExpression") return inner.flatMap(search);
      const own = values.entry(one, key)?.value;
      // A verb may stand in `...on(["push", "pull"], …)`.
      const shares = (spread: Ref): boolean =>
        spread.node.type === "SpreadElement" && values.reach([spread]).some(({ node }) => spells(node, key));
      return own ? [own] : inner.filter(shares);
    });
  return search(from);
}

/** The id or key that the first line of a message is about. */
function subjectOf(message: string): string | undefined {
  const quoted = /^[^\n"]*("(?:[^"\\\n]|\\.)*")/.exec(message)?.[1];
  return quoted?.slice(1, -1).replace(/\\(.)/g, "$1");
}

/** Findings with their file and line, as far as those can be found. */
export function withSources<Finding extends Found>(
  source: GameSource,
  findings: readonly Finding[],
): Placed<Finding>[] {
  const values = new Values(source);
  return findings.map((finding) => {
    const { where, message = "", move = "" } = finding;
    // No id holds a colon, so this is a file and line already, from the working directory.
    const [, file, line] = /^(.*):(\d+)$/.exec(where) ?? [];
    if (file !== undefined) return { ...finding, source: `${source.nameOf(join(process.cwd(), file))}:${line}` };
    // A move in a talk has the place of the whole talk.
    const choice = /^choose (\S+)$/.exec(move)?.[1];
    const found = locate(values, { where: choice ? `${where}.${choice}` : where, about: subjectOf(message) });
    return found ? { ...finding, source: source.placeOf(found) } : finding;
  });
}

/** For a command: findings with their file and line from the working directory, which a terminal makes a link of. */
export function withPaths<Finding extends Found>(project: Project, findings: readonly Finding[]): Placed<Finding>[] {
  return (findings.length > 0 ? withSources(new GameSource(project), findings) : []).map((finding) =>
    finding.source ? { ...finding, source: join(relative(".", project.folder), finding.source) } : finding,
  );
}

export function placedText(problem: Placed<Problem>): string {
  const { source, where } = problem;
  return source === undefined || source === where ? problemText(problem) : `${problemText(problem)}\n  ${source}`;
}
