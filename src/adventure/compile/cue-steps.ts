import * as v from "valibot";
import type { CueTemplate, Line } from "../rules/cues.ts";
import type { Fact } from "../rules/facts.ts";
import type { Character } from "../rules/program.ts";
import type { Write } from "../rules/writes.ts";
import { DIRECTIONS, point } from "../vocabulary/fields.ts";
import type { LineValues, Place, Staging } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import type { Cursor } from "./flow-builder.ts";
import type { Scope, Site } from "./site.ts";
import { forPlayer, walkWrites } from "./state-steps.ts";
import { wordingOf } from "./wordings.ts";

const MAX_LINE = 10_000;

export function emitCue(
  cursor: Cursor,
  cue: CueTemplate,
  { lane, background }: Pick<Scope, "lane" | "background">,
  heard?: Fact,
): void {
  const timing = lane !== undefined ? { lane } : background !== undefined ? { background } : {};
  cursor.beat({ op: "cue", cue, ...timing, ...(heard && { heard }) }, cue.type === "staging" ? cue.cue.type : cue.type);
}

type LineStep = Pick<Line, "manner" | "text"> & { who?: string; feeling?: string; values?: LineValues | undefined };

export function lineOf(compilation: Compilation, { manner, text, who, values, feeling }: LineStep, site: Site): Line {
  const { problems, game } = compilation;
  const { where, owner, anyItem } = site;
  const anyVariable = manner === "choice" || manner === "end";
  if (text.length > MAX_LINE) {
    problems.error("too-large", where, `a line is longer than ${MAX_LINE} characters.`, "Split it into several.");
  }
  const line = compilation.line({
    owner,
    manner,
    who: who === undefined ? undefined : game.character(who, where)?.id,
    ...(feeling !== undefined && { mood: feeling }),
    ...wordingOf(compilation, text.slice(0, MAX_LINE), { values, anyVariable, anyItem }, where),
  });
  compilation.spoken.push([where, line]);
  return line;
}

export function compileStaging(compilation: Compilation, cursor: Cursor, cue: Staging, scope: Scope): void {
  const { problems, game } = compilation;
  const { where } = scope;
  const who = "who" in cue ? cue.who : undefined;
  if (who !== undefined) game.character(who, where);
  const checkPlace = (name: Place, kind: "spot" | "thing" = "spot"): void => {
    if (v.is(point, name) || !problems.known(kind, name, compilation.spotNames, where)) return;
    compilation.placesUsed.push({ name, who, ofView: cue.type === "pan" || cue.type === "animate", scope });
  };
  if (cue.type === "walk" || (cue.type === "pan" && cue.to !== null)) checkPlace(cue.to as Place);
  if (cue.type === "face" && ![...DIRECTIONS, ...game.cast.keys()].includes(cue.towards as string)) {
    checkPlace(cue.towards);
  }
  if (cue.type === "animate") checkPlace(cue.thing, "thing");
  if ("key" in cue && cue.key !== null) compilation.soundsPlayed.push([where, cue.key]);
  emitCue(cursor, { type: "staging", cue }, scope);

  const hero = game.heroes.find(({ id }) => id === who);
  if (cue.type !== "walk" || (who !== undefined && !hero)) return;
  const { to } = cue;
  if (typeof to === "string") {
    const arrive = (one: Character): readonly Write[] => walkWrites(compilation, one, to);
    cursor.write(hero ? arrive(hero) : forPlayer(compilation, arrive));
  } else if (compilation.scenes.get(scope.scene ?? "")?.zones) {
    const what = "a playable character walks to a bare point, in a scene whose floor decides what they can reach.";
    problems.error("bad-value", where, what, "Name the point in the scene's spots, and walk to that name.");
  }
}
