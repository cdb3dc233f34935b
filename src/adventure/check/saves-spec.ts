import { checkKeys, didYouMean, InkgateError, isRecord } from "../../kernel/index.ts";
import type { Program } from "../rules/program.ts";
import type { Renames, SavesSpec } from "../vocabulary/specs.ts";

const KINDS = ["scenes", "cast", "items", "vars", "endings", "timers"] as const;
type Table = Readonly<Record<string, string>>;

/** Follows `a → b → c` to its end. A ring ends where it began. */
export function followRenames(table: Table = {}, id: string): string {
  let now = id;
  for (let steps = Object.keys(table).length; steps > 0 && Object.hasOwn(table, now); steps--)
    now = table[now] as string;
  return now;
}

/** What a game says of its saves, with the defaults. It throws at the first slip. */
export function savesOf(program: Program): Required<SavesSpec> {
  const spec = program.spec.saves ?? {};
  checkKeys("game.saves", spec, ["version", "rewind", "renames", "migrations"]);
  const { version = 1, rewind = true, renames = {}, migrations = [] } = spec;
  if (!Number.isSafeInteger(version) || version < 1) {
    throw new InkgateError(`game.saves.version is ${JSON.stringify(version)}.`, "Give a whole number from 1.");
  }
  if (typeof rewind !== "boolean") throw new InkgateError("game.saves.rewind is not true or false.", "Give one.");
  const fits = (step: (typeof migrations)[number]): boolean =>
    typeof step?.up === "function" && Number.isSafeInteger(step.from) && step.from >= 1 && step.from < version;
  if (!Array.isArray(migrations) || !migrations.every(fits)) {
    throw new InkgateError(
      `game.saves.migrations is not a list of { from, up } with each from below the version, ${version}.`,
      "Raise game.saves.version when you add a migration.",
    );
  }
  checkRenames(renames, program);
  return { version, rewind, renames, migrations };
}

function checkRenames(renames: Renames, program: Program): void {
  const where = "game.saves.renames";
  checkKeys(where, renames, [...KINDS, "paths", "values"]);
  const { scenes, cast, items, vars, endings, timers } = program;
  const known = {
    scenes,
    cast,
    items,
    vars,
    endings: new Set(endings),
    timers: new Set(timers.map(({ id }) => id)),
  };
  for (const kind of KINDS) checkTable(`${where}.${kind}`, renames[kind], new Set(known[kind].keys()));
  checkTable(`${where}.paths`, renames.paths);
  for (const [id, table] of Object.entries(renames.values ?? {})) {
    const spec = vars.get(id)?.spec;
    if (typeof spec !== "object" || spec.kind !== "oneOf") {
      const fix = `${didYouMean(id, vars.keys())}Name a oneOf variable by today's id.`;
      throw new InkgateError(`${where}.values: "${id}" has no values to rename.`, fix);
    }
    checkTable(`${where}.values.${id}`, table, new Set(spec.options));
  }
}

function checkTable(where: string, table: Table = {}, known?: ReadonlySet<string>): void {
  if (!isRecord(table) || Object.values(table).some((id) => typeof id !== "string")) {
    throw new InkgateError(`${where} is not a table of ids.`, 'Write { oldId: "newId" }.');
  }
  for (const old of Object.keys(known ? table : {})) {
    if (known?.has(old)) {
      const fix = 'Write { oldId: "newId" }. An id that is used again for something else needs a migration.';
      throw new InkgateError(`${where}: the game still has "${old}".`, fix);
    }
    const id = followRenames(table, old);
    if (!known?.has(id)) {
      const fix = `${didYouMean(id, known ?? [])}A rename ends at an id that the game has.`;
      throw new InkgateError(`${where}.${old}: there is no "${id}".`, fix);
    }
  }
}
