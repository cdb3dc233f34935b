import { basename, resolve } from "node:path";
import * as v from "valibot";
import { frozenCopy, InkgateError, type Json } from "../../../src/kernel/index.ts";
import { type Charts, chartSvg } from "../../../src/prover/index.ts";
import type { Project } from "../../project/index.ts";
import type { Calls } from "../protocol.ts";
import { runChild } from "./child.ts";
import { saveRoute } from "./route-test.ts";
import { SceneFiles } from "./scene-files.ts";

export type Call = (given: unknown, signal: AbortSignal) => Promise<unknown>;

const COMMAND_LINE = resolve(import.meta.dir, "../../cli/main.ts");

/** What the editor can ask of the server, by name. Each call checks what it is given. */
export function createCalls(project: Project, sources: () => readonly string[]): ReadonlyMap<string, Call> {
  const { file, folder } = project;
  const files = new SceneFiles(folder, sources);
  const key = v.pipe(v.string(), v.notValue("__proto__"));
  const path = v.pipe(
    v.array(v.union([key, v.pipe(v.number(), v.integer(), v.minValue(0))])),
    v.minLength(1),
    v.maxLength(8),
  );
  const json = v.optional(v.custom<Json>(() => true));
  const nothing = v.strictObject({});

  function call<Name extends keyof Calls>(
    name: Name,
    schema: v.GenericSchema<Calls[Name]["ask"]>,
    answer: (ask: Calls[Name]["ask"], signal: AbortSignal) => Calls[Name]["answer"] | Promise<Calls[Name]["answer"]>,
  ): [Name, Call] {
    const checked: Call = async (given, signal) => {
      const { success, output, issues } = v.safeParse(schema, frozenCopy(given, name));
      if (success) return answer(output, signal);
      throw new InkgateError(`The request "${name}" is malformed.`, v.summarize(issues));
    };
    return [name, checked];
  }
  const inkgate = <Result>(signal: AbortSignal, command: string, ...more: string[]): Promise<Result> =>
    runChild(COMMAND_LINE, [command, `./${basename(file)}`, "--json", ...more], { folder, signal });

  return new Map<string, Call>([
    call("source", v.strictObject({ scene: v.string(), paths: v.array(path) }), (ask) => files.source(ask)),
    call("write", v.strictObject({ scene: v.string(), version: v.string(), path, from: json, to: json }), (ask) =>
      files.write(ask),
    ),
    call("undo", nothing, () => files.revert("undo")),
    call("redo", nothing, () => files.revert("redo")),
    call("locate", v.strictObject({ places: v.array(v.string()) }), ({ places }) => files.locate(places)),
    call(
      "saveRoute",
      v.strictObject({ name: v.string(), seed: v.pipe(v.number(), v.safeInteger()), moves: v.array(v.string()) }),
      async (ask, signal) => ({ file: await saveRoute(project, ask, signal) }),
    ),
    call("check", nothing, (_, signal) => inkgate(signal, "check")),
    call(
      "prove",
      v.strictObject({ seconds: v.pipe(v.number(), v.minValue(1), v.maxValue(3600)) }),
      ({ seconds }, signal) => inkgate(signal, "prove", "--seconds", String(seconds)),
    ),
    call("chart", nothing, async (_, signal) => ({ svg: chartSvg((await inkgate<Charts>(signal, "chart")).puzzles) })),
  ]);
}
