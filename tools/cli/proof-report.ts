import type { Verdict } from "../../src/prover/index.ts";
import type { PlacedProof } from "../project/index.ts";
import { counted } from "../source-text/index.ts";

const HEADLINES: Record<Verdict, string> = {
  proved: "a goal can be reached from every state of play",
  "dead-end": "the game can be won, and it can also be lost without ending",
  unwinnable: "no goal can be reached",
  unknown: "the search did not finish",
};

const count = (n: number): string => n.toLocaleString("en");
const moves = (route: readonly string[]): string => counted(route.length, "move");

/** The verdict, with what it takes on trust and whatever spoils it. */
function headlineOf({ verdict, failures, trusted, undecided }: PlacedProof): string {
  const flows =
    trusted.length > 1
      ? `the flows ${trusted.join(", ")} keep to their declarations`
      : `the flow ${trusted[0]} keeps to its declaration`;
  const trust = trusted.length > 0 && verdict !== "unknown" ? `, if ${flows}` : "";
  const failing =
    failures.length > 0 ? ` But ${failures.length > 1 ? `${failures.length} moves fail` : "a move fails"}.` : "";
  const open =
    undecided.length > 0 && verdict !== "unknown"
      ? ` No route was found to these endings, and none was ruled out: ${undecided.join(", ")}.`
      : "";
  return `${verdict}: ${HEADLINES[verdict]}${trust}.${failing}${open}`;
}

/** A proof as text. A route or a list longer than `longest` is shown by its two ends. */
export function reportOf(proof: PlacedProof, longest: number): string {
  const { endings, deadEnds, failures, races, unreachable, assumptions, growth = [], states, ms } = proof;
  const listed = (entries: readonly string[]): string => {
    const skipped = `… ${count(entries.length - longest)} more (--full shows them) …`;
    const shown =
      entries.length > longest ? [...entries.slice(0, longest / 2), skipped, ...entries.slice(-longest / 2)] : entries;
    const lines = [""];
    for (const [index, entry] of shown.entries()) {
      const text = index < shown.length - 1 ? `${entry}, ` : entry;
      if (`${lines.at(-1)}${text}`.length > 96) lines.push("");
      lines[lines.length - 1] += text;
    }
    return lines.map((line) => `    ${line}`.trimEnd()).join("\n");
  };
  const section = (title: string, parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${title}\n${parts.join("\n")}`] : [];
  const { exact = true, ...lists } = unreachable ?? {};
  return [
    headlineOf(proof),
    ...section(
      "Why",
      growth.map((line) => `  ${line}`),
    ),
    ...failures.map(({ where, source, message, route }, index) =>
      [
        `Failure ${index + 1}: "${route.at(-1) ?? "the start"}" (${where})`,
        ...(source === undefined || source === where ? [] : [`  ${source}`]),
        `  ${message}`,
        `  The way there, in ${moves(route)}:`,
        listed(route),
      ].join("\n"),
    ),
    ...deadEnds.map(({ move, scene, where, source, reason, route, afterLoading }, index) =>
      [
        `Dead end ${index + 1}: "${move}" in ${scene} (${where})`,
        ...(source === undefined || source === where ? [] : [`  ${source}`]),
        `  After it, ${afterLoading?.length === 0 ? "a save of the earlier release is stranded: " : ""}${reason}.`,
        `  The way there${afterLoading ? " in the earlier release" : ""}, in ${moves(route)}:`,
        listed(route),
        ...(afterLoading?.length ? ["  And then, with that save loaded in this one:", listed(afterLoading)] : []),
      ].join("\n"),
    ),
    ...section(
      "Races",
      races.map(({ timer, text }) => `  ${timer}: ${text}`),
    ),
    ...section(
      "Endings",
      Object.entries(endings).map(([id, route]) =>
        route ? `  ${id}, in ${moves(route)}:\n${listed(route)}` : `  ${id}: cannot be reached`,
      ),
    ),
    ...section(
      `No player can reach${exact ? "" : " (there may be more)"}`,
      Object.entries<readonly string[]>(lists).flatMap(([kind, ids]) =>
        ids.length > 0 ? `  ${kind}:\n${listed(ids)}` : [],
      ),
    ),
    ...section(
      "Taken for granted",
      assumptions.map((line) => `  ${line}`),
    ),
    `${counted(states, "state")} in ${count(ms)} ms.`,
  ].join("\n\n");
}
