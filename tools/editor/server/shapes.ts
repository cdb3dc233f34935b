import MagicString from "magic-string";
import type { Path } from "../../../doors/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import { hexHash, InkgateError, isRecord, type Json } from "../../../src/kernel/index.ts";
import { lineOf, type Ref, spanOf } from "../../project/index.ts";
import { printed } from "../../source-text/index.ts";
import type { Addition, Address, Calls, Depths, Subject, Version } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { appendTo, setField, valueAt } from "./fields.ts";
import { follow } from "./follow.ts";
import { Measures, numberOf } from "./geometry.ts";
import { savedAs } from "./ids.ts";
import { changedMeanwhile, rewrite, whyFixed } from "./rewrite.ts";

// The shapes of a scene: where they are written, and how they are moved, added and copied.

type Answer<Name extends keyof Calls> = Omit<Calls[Name]["answer"], keyof Depths>;

export function versionOf({ source }: Draft, scene: string): Version {
  const { path, text } = source.scene(scene).module;
  return { file: source.nameOf(path), version: hexHash(text) };
}

export function placesOf(draft: Draft, { scene, paths }: Calls["source"]["ask"]): Answer<"source"> {
  const { module, node } = draft.source.scene(scene);
  const places = paths.map((steps) => {
    const found = follow(node, steps);
    const fixed = whyFixed(module.text, found, true);
    return { line: lineOf(found.node), ...(fixed && { fixed }) };
  });
  return { ...versionOf(draft, scene), places };
}

/** What the engine would refuse to load is not written. */
function checkShape(value: Json | undefined, path: Path): void {
  if (isRecord(value)) for (const [key, inner] of Object.entries(value)) checkShape(inner, [...path, key]);
  if (!Array.isArray(value)) return;
  const flat = value.every((one) => typeof one === "number");
  if (flat && value.length === 4 && !(Number(value[2]) > 0 && Number(value[3]) > 0))
    throw new InkgateError(`A rectangle cannot be ${value[2]} by ${value[3]}.`, "Give a width and a height above 0.");
  if (flat && path[0] === "depth" && !(Number(value[1]) > 0))
    throw new InkgateError(`A scale cannot be ${value[1]}.`, "Give a number above 0.");
  for (const inner of value) checkShape(inner, path);
}

export function writeShapes(
  draft: Draft,
  { scene, version, also = [], ...first }: Calls["write"]["ask"],
): Answer<"write"> {
  const { file, version: now } = versionOf(draft, scene);
  if (now !== version) throw changedMeanwhile(file);
  const [line = 1] = [first, ...also].map((edit) => {
    checkShape(edit.to, edit.path);
    const { module, node } = draft.source.scene(scene);
    const { text, line } = rewrite(file, module.text, node, edit);
    draft.putCode(module.path, text);
    return line;
  });
  const what = also.length > 0 ? `${also.length + 1} shapes` : first.path.join(".");
  return {
    ...versionOf(draft, scene),
    line,
    told: `${first.to === undefined ? "Removed" : "Wrote"} ${what} in ${file}:${line}`,
  };
}

/** Where a shape goes is worked out from the file, which may be ahead of the game that the page shows. */
export function addShapes(draft: Draft, { scene, shapes, copies }: Calls["add"]["ask"]): string[] {
  const copied = (copies?.paths ?? []).map((path) => ({
    path,
    code: copyOf(draft, [copies?.from ?? "", ...path], copies?.by ?? [0, 0]),
  }));
  return [
    ...shapes.map((shape) => addShape(draft, scene, shape)),
    ...copied.map(({ path: [group = "", id = ""], code }) => {
      let key = String(id);
      const retired = (): Address => savedAs({ kind: group as Subject["kind"], scene, id: key }).entry;
      const taken = (): boolean => [[scene, group, key] as const, retired()].some((at) => valueAt(draft.values, at));
      for (let n = 2; taken(); n++) key = `${String(id).replace(/\d+$/, "")}${n}`;
      setField(draft, [scene, group, key], code);
      const leads = group !== "exits" || key === id || valueAt(draft.values, [scene, group, key, "to"]);
      if (!leads) setField(draft, [scene, group, key, "to"], printed(id));
      return `${group}.${key}${group === "spots" && code.startsWith("[") ? "" : ".at"}`;
    }),
  ];
}

function addShape(draft: Draft, scene: string, { kind, value, floor = 0, outline }: Addition): string {
  checkShape(value, kind === "scale" ? ["depth"] : []);
  const code = printed(value);
  if (kind === "scale") return `depth.${appendTo(draft, [scene, "depth"], code)}`;
  if (kind === "walkBehind") return `walkBehinds.${appendTo(draft, [scene, "walkBehinds"], `{ at: ${code} }`)}.at`;
  const codeAt = (address: Address): string | undefined => {
    const found = valueAt(draft.values, address);
    return found?.module.codeOf(found.node);
  };
  const written = codeAt([scene, "floor"]);
  if (kind === "floor") {
    if (written !== undefined && listsFloors(draft, scene)) return `floor.${appendTo(draft, [scene, "floor"], code)}`;
    setField(draft, [scene, "floor"], written === undefined ? code : `[${written}, ${code}]`);
    return written === undefined ? "floor" : "floor.1";
  }
  const path =
    typeof floor === "string" ? ["floors", floor, "at"] : listsFloors(draft, scene) ? ["floor", floor] : ["floor"];
  const own = codeAt([scene, ...path]) ?? (outline && printed(outline));
  if (own === undefined) throw new InkgateError("This scene has no floor to make a hole in.", "Draw one first.");
  if (codeAt([scene, ...path, "outline"]) === undefined) setField(draft, [scene, ...path], `{ outline: ${own} }`);
  return [...path, "holes", appendTo(draft, [scene, ...path, "holes"], code)].join(".");
}

/** Whether `floor` is a list of floors, and not one rectangle or polygon. */
function listsFloors({ values }: Draft, scene: string): boolean {
  const [first] = values.elements(valueAt(values, [scene, "floor"]));
  return first !== undefined && (values.entries(first).length > 0 || values.elements(first).length > 2);
}

/** The code at an address, scripts and comments included, with the places that it spells out moved. */
function copyOf(draft: Draft, address: Address, by: Point): string {
  const found = valueAt(draft.values, address);
  if (!found)
    throw new InkgateError(`${address.join(".")} is not written in the code.`, "Move it once, and copy it again.");
  const { module, node }: Ref = found;
  const [start, end] = spanOf(node);
  const measures = new Measures(draft.values);
  measures.shape(found);
  const out = new MagicString(module.text);
  for (const one of measures.found.values()) {
    const [from, to] = spanOf(one.node);
    if (one.module === module && from >= start && to <= end && !one.length)
      out.overwrite(from, to, String(numberOf(one) + by[one.axis]));
  }
  return out.slice(start, end);
}
