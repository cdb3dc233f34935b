import { resolve } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import * as v from "valibot";
import { fixForMisplacedWord, GameSource, type Project, withSources } from "../project/index.ts";
import type { Editions } from "./editions.ts";

const ASK = v.object({
  findings: v.optional(v.array(v.object({ where: v.string(), message: v.string() })), []),
  /** Places in the bundled code, as `/game/main.js:12:3`, and the message of what was thrown there. */
  frames: v.optional(v.array(v.string()), []),
  message: v.optional(v.string(), ""),
});
export type PlacesAsk = v.InferInput<typeof ASK>;
export type Places = {
  readonly findings: readonly (string | null)[];
  readonly thrownAt?: string | undefined;
  readonly fix?: string | undefined;
};

/** The maker's file and line for what the game's page has found wrong. */
export async function findPlaces(project: Project, editions: Editions, given: unknown): Promise<Places> {
  const { findings, frames, message } = v.parse(ASK, given);
  const source = new GameSource(project, editions.sources);
  let thrownAt: string | undefined;
  for (const frame of frames) {
    const [, path, line, column] = /^(.*):(\d+):(\d+)$/.exec(frame) ?? [];
    const map = await editions.file(`${path}.map`);
    if (!map || thrownAt) continue;
    const found = originalPositionFor(new TraceMap(await map.text()), {
      line: Number(line),
      column: Number(column) - 1,
    });
    const file = resolve(found.source ?? "");
    if (source.modules.has(file)) thrownAt = `${source.nameOf(file)}:${found.line}`;
  }
  return {
    findings: withSources(source, findings).map((one) => one.source ?? null),
    thrownAt,
    fix: fixForMisplacedWord(message),
  };
}
