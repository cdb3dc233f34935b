import * as v from "valibot";
import { isRecord } from "../../kernel/index.ts";
import { type CueTemplate, type Line, PLACEHOLDER } from "../rules/cues.ts";
import type { Fact } from "../rules/facts.ts";
import { DIRECTIONS, point } from "../vocabulary/fields.ts";
import type { LineValues, Place, Staging } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import type { Cursor } from "./flow-builder.ts";
import { shown } from "./problems.ts";
import type { Scope, Site } from "./site.ts";
import { forPlayer, walkWrites } from "./state-steps.ts";

const MAX_LINE = 10_000;

export function emitCue(
  cursor: Cursor,
  cue: CueTemplate,
  { lane, background }: Pick<Scope, "lane" | "background">,
): void {
  const timing = lane !== undefined ? { lane } : background !== undefined ? { background } : {};
  cursor.beat({ op: "cue", cue, ...timing }, cue.type === "staging" ? cue.cue.type : cue.type);
}

type LineStep = Pick<Line, "manner" | "text"> & { who?: string; values?: LineValues | undefined };

export function lineOf(
  compilation: Compilation,
  { manner, text, who, values }: LineStep,
  { where, owner }: Site,
): Line {
  const { problems, game, conditions } = compilation;
  if (who !== undefined) problems.known("character", who, game.cast, where);
  if (typeof text !== "string") problems.error("bad-shape", where, `${shown(text)} is not a line.`, "A line is text.");
  else if (text.length > MAX_LINE) {
    problems.error("too-large", where, `a line is longer than ${MAX_LINE} characters.`, "Split it into several.");
  }
  if (values === undefined) return compilation.line({ owner, manner, who, text: String(text), values });
  if (!isRecord(values) || typeof values.kind === "string") {
    problems.error(
      "bad-shape",
      where,
      `${shown(values)} follows a line.`,
      "Give each line a call of its own. The second argument is for values: { n: v.coins }.",
    );
    return compilation.line({ owner, manner, who, text: String(text), values: undefined });
  }
  const facts: Record<string, Fact> = {};
  for (const [name, of] of Object.entries(values)) {
    const found = conditions.quantity(of, where);
    if (found) facts[name] = found.fact;
  }
  for (const [, name = ""] of String(text).matchAll(PLACEHOLDER)) {
    if (!Object.hasOwn(values, name))
      problems.error("unknown-id", where, `the line has no value "${name}".`, `Add it: { ${name}: v.… }.`);
  }
  return compilation.line({ owner, manner, who, text: String(text), values: facts });
}

export function compileStaging(compilation: Compilation, cursor: Cursor, cue: Staging, scope: Scope): void {
  const { problems, game } = compilation;
  const { where } = scope;
  const who = "who" in cue ? cue.who : undefined;
  if (who !== undefined) problems.known("character", who, game.cast, where);
  const checkPlace = (place: Place): void => {
    if (!v.is(point, place)) problems.known("spot", place, compilation.spotNames, where);
  };
  if ("ms" in cue && !(Number.isFinite(cue.ms) && cue.ms >= 0)) {
    problems.error("bad-value", where, `${cue.type}() cannot last ${shown(cue.ms)}.`, "Give milliseconds, 0 or more.");
  }
  if (cue.type === "walk" || (cue.type === "pan" && cue.to !== null)) checkPlace(cue.to as Place);
  if (cue.type === "face" && !DIRECTIONS.includes(cue.towards as never) && !game.cast.has(cue.towards as string))
    checkPlace(cue.towards);
  if (cue.type === "animate") problems.known("thing", cue.thing, compilation.spotNames, where);
  emitCue(cursor, { type: "staging", cue }, scope);

  const hero = game.heroes.find(({ id }) => id === who);
  if (cue.type !== "walk" || (who !== undefined && !hero)) return;
  const { to } = cue;
  if (typeof to === "string") {
    cursor.write(
      hero ? walkWrites(compilation, hero, to) : forPlayer(compilation, (one) => walkWrites(compilation, one, to)),
    );
  } else if (compilation.scenes.get(scope.scene ?? "")?.zones) {
    const what = "a playable character walks to a bare point, in a scene whose floor decides what they can reach.";
    problems.error("bad-value", where, what, "Name the point in the scene's spots, and walk to that name.");
  }
}
