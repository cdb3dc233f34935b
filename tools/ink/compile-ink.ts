import { basename, extname } from "node:path";
import { GameError, type Problem, problem, type Story } from "../../src/adventure/index.ts";
import { cyclesOf } from "../../src/graph/index.ts";
import { Code } from "./code.ts";
import type { Node } from "./graph.ts";
import { gatherMenus } from "./menus.ts";
import { isError, parse, type Source } from "./parse.ts";
import { simplify } from "./simplify.ts";
import { idleStandIns, unmarkedCode } from "./slips.ts";
import { unfold } from "./unfold.ts";
import { Variables } from "./variables.ts";
import { writeStory } from "./write-story.ts";

/** Compiles ink to a story: plain data that needs no ink to be played. Throws a `GameError` with all that it refuses. */
export function compileInk(source: Source, inAdventure: boolean): Story {
  const parsed = parse(source);
  const { problems } = parsed;
  const goOn = (found: readonly Problem[]): void => {
    problems.push(...found);
    const errors = new Map(problems.filter(isError).map((one) => [`${one.where} ${one.message}`, one]));
    if (errors.size > 0) throw new GameError([...errors.values()]);
  };
  const code = new Code(parsed);
  const variables = new Variables(code);
  goOn([]);
  const unfolded = unfold(code, variables, inAdventure);
  goOn(unfolded.problems);
  const graph = { entries: [...unfolded.entries.values()], variables, inAdventure };
  goOn(gatherMenus(graph.entries, variables));
  const nodes = simplify(graph);
  const loops = cyclesOf(nodes, ({ action, to }) => (action.op === "menu" ? [] : to));
  goOn(loops.filter((loop) => loop.every(({ to }) => to.length === 1)).map(endless));

  const tags = parsed.story.globalTags ?? [];
  const tag = (name: string): string | undefined =>
    tags.map((one) => new RegExp(`^${name}\\s*:\\s*(.+)`, "i").exec(one)?.[1]?.trim()).find(Boolean);
  const name = basename(source.file, extname(source.file));
  const about = {
    id: tag("id") ?? name,
    title: tag("title") ?? name,
    author: tag("author"),
    language: tag("language"),
  };
  const body = writeStory(nodes, graph, [...unfolded.entries.keys()], code);
  return JSON.parse(
    JSON.stringify({
      kind: "story",
      alone: !inAdventure,
      ...about,
      ...body,
      loops: loops.length > 0,
      warnings: [...problems, ...(inAdventure ? idleStandIns(parsed) : []), ...unmarkedCode(parsed, body.passages)],
    }),
  );
}

function endless(loop: readonly Node[]): Problem {
  const fix = "Put a choice in the loop, or a condition on one of its diverts.";
  return problem("endless-script", "error", loop[0]?.at.where ?? "", "the story goes round here for ever.", fix);
}
