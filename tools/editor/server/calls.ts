import { basename, resolve } from "node:path";
import * as v from "valibot";
import { frozenCopy, InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Charts } from "../../../src/prover/index.ts";
import { FORMATS } from "../../assets/index.ts";
import { loadUsesOf } from "../../ink/index.ts";
import { ARGUMENTS, locate, type Project } from "../../project/index.ts";
import type { Address, Calls, Depths, Subject } from "../protocol.ts";
import { setBackground } from "./background.ts";
import { ALL_WORDS, bringWords } from "./bring-words.ts";
import { runChild } from "./child.ts";
import { filesOf, lintCode, readCode, saveCode } from "./code.ts";
import { create } from "./create.ts";
import type { Draft } from "./draft.ts";
import { dropFiles } from "./drop.ts";
import { reach } from "./fields.ts";
import { GameFiles } from "./game-files.ts";
import { WORDS } from "./ids.ts";
import { InkIds } from "./ink-ids.ts";
import { describe, writeField } from "./inspect.ts";
import { remove } from "./remove.ts";
import { rename } from "./rename.ts";
import { saveRoute } from "./route-test.ts";
import { addShapes, placesOf, versionOf, writeShapes } from "./shapes.ts";

export type Call = (given: unknown, signal: AbortSignal) => Promise<unknown>;

const COMMAND_LINE = resolve(import.meta.dir, "../../cli/main.ts");

const text = v.string();
const maybeText = v.optional(text);
const number = v.pipe(v.number(), v.finite());
const step = v.union([v.pipe(text, v.notValue("__proto__")), v.pipe(v.number(), v.integer(), v.minValue(0))]);
const path = v.pipe(v.array(step), v.minLength(1), v.maxLength(8));
const address: v.GenericSchema<Address> = v.pipe(v.tupleWithRest([text], step), v.maxLength(32));
const json = v.optional(v.custom<Json>(() => true));
const point = v.strictTuple([number, number]);
const side = v.pipe(v.number(), v.integer(), v.minValue(1));
const size = v.strictTuple([side, side]);
const area = v.union([v.strictTuple([number, number, number, number]), v.pipe(v.array(point), v.minLength(3))]);
const edit = { path, from: json, to: json };
const subject = { kind: v.picklist(Object.keys(WORDS) as Subject["kind"][]), id: text, scene: maybeText };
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

/** What the editor can ask of the server, by name. Each call checks what it is given. */
export function createCalls(project: Project, sources: () => readonly string[]): ReadonlyMap<string, Call> {
  const { file, folder } = project;
  const files = new GameFiles(project, sources);
  const inkgate = <Result>(signal: AbortSignal, command: string, ...more: string[]): Promise<Result> =>
    runChild(COMMAND_LINE, [command, `./${basename(file)}`, "--json", ...more], { folder, signal });
  /** An edit that writes code, which then gets its imports and its layout. */
  const compose = <More>(
    work: (draft: Draft) => string,
    more?: (draft: Draft) => More,
  ): More & Depths & { told: string } =>
    files.change((draft) => {
      const told = work(draft);
      bringWords(draft);
      draft.tidy();
      return { told, ...(more?.(draft) as More) };
    });

  return new Map<string, Call>([
    call("status", nothing, () => ({ ...files.depths, files: [...filesOf(files.draft()).keys()].sort() })),
    call("undo", nothing, () => files.revert("undo")),
    call("redo", nothing, () => files.revert("redo")),
    call("locate", v.strictObject({ places: v.array(text), about: maybeText }), ({ places, about }) => {
      const { values, source } = files.draft();
      const found = places.map((where) => [where, locate(values, { where, about })] as const);
      return Object.fromEntries(found.flatMap(([where, ref]) => (ref ? [[where, source.placeOf(ref)]] : [])));
    }),

    call("source", v.strictObject({ scene: text, paths: v.array(path) }), (ask) => ({
      ...placesOf(files.draft(), ask),
      ...files.depths,
    })),
    call(
      "write",
      v.strictObject({ scene: text, version: text, ...edit, also: v.optional(v.array(v.strictObject(edit))) }),
      (ask) => files.change((draft) => writeShapes(draft, ask)),
    ),
    call(
      "add",
      v.strictObject({
        scene: text,
        shapes: v.array(
          v.strictObject({
            kind: v.picklist(["floor", "hole", "walkBehind", "scale"]),
            value: v.union([area, point]),
            floor: v.optional(step),
            outline: v.optional(area),
          }),
        ),
        copies: v.optional(v.strictObject({ from: text, paths: v.array(path), by: point })),
      }),
      (ask) => {
        const keys: string[] = [];
        const work = (draft: Draft): string => {
          keys.push(...addShapes(draft, ask));
          return `Wrote ${keys.join(", ")} in ${versionOf(draft, ask.scene).file}`;
        };
        return compose(work, (draft) => ({ keys, ...versionOf(draft, ask.scene) }));
      },
    ),

    call("describe", v.strictObject({ address }), (ask) => describe(files.draft().values, ask.address)),
    call(
      "set",
      v.strictObject({
        writes: v.pipe(
          v.array(v.strictObject({ address, from: maybeText, to: maybeText, append: v.optional(v.boolean()) })),
          v.nonEmpty(),
        ),
      }),
      ({ writes }) => {
        const { address, to } = writes[0] as (typeof writes)[number];
        const work = (draft: Draft): string => {
          for (const write of writes) writeField(draft, write);
          return `${to === undefined ? "Removed" : "Wrote"} ${address.filter((key) => !String(key).startsWith("@")).join(".")}`;
        };
        return compose(work, ({ values, source }) => ({ place: source.placeOf(reach(values, address).at) }));
      },
    ),
    call(
      "create",
      v.strictObject({
        kind: v.picklist(["scene", "cast", "item", "var", "ending", "exit"]),
        id: text,
        name: maybeText,
        in: maybeText,
        at: v.optional(v.union([area, point])),
        code: maybeText,
        back: v.optional(v.boolean()),
      }),
      (ask) => compose((draft) => create(draft, ask)),
    ),
    call("rename", v.strictObject({ ...subject, to: text }), async ({ to, ...ask }) => {
      const usesOf = await loadUsesOf();
      return compose((draft) => rename(draft, ask, to, new InkIds(draft, ask, usesOf)));
    }),
    call("remove", v.strictObject(subject), async (ask) => {
      const usesOf = await loadUsesOf();
      return compose((draft) => remove(draft, ask, new InkIds(draft, ask, usesOf)));
    }),
    call(
      "background",
      v.strictObject({
        scene: text,
        art: text,
        view: v.optional(v.strictObject({ from: point, to: size })),
        size: v.optional(size),
        painting: v.optional(v.boolean()),
      }),
      (ask) => compose((draft) => setBackground(draft, ask)),
    ),
    call(
      "drop",
      v.strictObject({
        folder: text,
        files: v.pipe(v.array(v.strictObject({ name: text, data: text })), v.nonEmpty()),
        replace: v.boolean(),
      }),
      (ask) => dropFiles(project, files, ask),
    ),

    call("read", v.strictObject({ file: text }), (ask) => readCode(files.draft(), ask.file)),
    call("save", v.strictObject({ file: text, version: text, text }), (ask) =>
      files.change((draft) => ({ ...saveCode(draft, ask), told: `Saved ${ask.file}` })),
    ),
    call("lint", v.strictObject({ file: text, text }), (ask) => ({ marks: lintCode(files.draft(), ask) })),
    call("vocabulary", nothing, () => ({ words: ALL_WORDS, roles: ARGUMENTS, formats: FORMATS })),

    call(
      "saveRoute",
      v.strictObject({ name: text, seed: v.pipe(v.number(), v.safeInteger()), moves: v.array(text) }),
      (ask, signal) => saveRoute(project, files, ask, signal),
    ),
    call("check", nothing, (_, signal) => inkgate(signal, "check")),
    call(
      "prove",
      v.strictObject({ seconds: v.pipe(v.number(), v.minValue(1), v.maxValue(3600)) }),
      ({ seconds }, signal) => inkgate(signal, "prove", "--seconds", String(seconds)),
    ),
    call("chart", nothing, async (_, signal) => (await inkgate<Charts>(signal, "chart")).puzzles),
  ]);
}
