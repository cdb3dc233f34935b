import * as v from "valibot";
import { didYouMean } from "../../kernel/index.ts";
import { GameError } from "../compile/compile-game.ts";
import { type Problem, Problems } from "../compile/problems.ts";
import type { Program } from "../rules/program.ts";
import { isKind } from "../rules/variables.ts";
import { BOOLEAN, type Fields, field, TABLE } from "../vocabulary/fields.ts";
import type { Renames, SavesSpec } from "../vocabulary/specs.ts";

type Table = Readonly<Record<string, string>>;

const release = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const table = v.pipe(
  v.custom<object>((given) => !Array.isArray(given)),
  v.record(v.string(), v.string()),
);
const NEW_IDS = field(table, 'a table of ids: { oldId: "newId" }');
const SAVES_FIELDS: Fields<SavesSpec> = {
  version: field(release, "a whole number from 1"),
  rewind: BOOLEAN,
  renames: TABLE,
  migrations: field(v.array(v.object({ from: release, up: v.function() })), "a list of { from, up(state) }"),
};
const RENAMES_FIELDS: Fields<Renames> = {
  scenes: NEW_IDS,
  cast: NEW_IDS,
  items: NEW_IDS,
  vars: NEW_IDS,
  endings: NEW_IDS,
  timers: NEW_IDS,
  paths: NEW_IDS,
  values: field(v.record(v.string(), table), 'a table for each variable: { tide: { oldText: "newText" } }'),
};

/** Follows `a → b → c` to its end. A ring ends where it began. */
export function followRenames(table: Table = {}, id: string): string {
  let now = id;
  for (let steps = Object.keys(table).length; steps > 0 && Object.hasOwn(table, now); steps--)
    now = table[now] as string;
  return now;
}

/** What a game says of its saves, with the defaults. It throws if there is a slip. */
export function savesOf(program: Program): Required<SavesSpec> {
  const slips = slipsInSaves(program);
  if (slips.length > 0) throw new GameError(slips);
  const { version = 1, rewind = true, renames = {}, migrations = [] } = program.spec.saves ?? {};
  return { version, rewind, renames, migrations };
}

export function slipsInSaves(program: Program): Problem[] {
  const problems = new Problems();
  const spec = problems.fields<SavesSpec>(program.spec.saves ?? {}, SAVES_FIELDS, "game.saves");
  const { version = 1, migrations = [], renames = {} } = spec;
  if (migrations.some(({ from }) => from >= version)) {
    const what = `the "from" of a migration is not below the version, ${version}.`;
    problems.error("bad-saves", "game.saves.migrations", what, "Raise game.saves.version when you add a migration.");
  }
  checkRenames(renames, program, problems);
  return problems.list.map((slip) => ({ ...slip, code: "bad-saves" }));
}

function checkRenames(given: Renames, program: Program, problems: Problems): void {
  const where = "game.saves.renames";
  const renames = problems.fields<Renames>(given, RENAMES_FIELDS, where);
  const checkTable = (place: string, table: Table = {}, known: ReadonlySet<string>): void => {
    for (const old of Object.keys(table)) {
      const id = followRenames(table, old);
      if (known.has(old)) {
        const fix = 'Write { oldId: "newId" }. An id that is used again for something else needs a migration.';
        problems.error("bad-saves", place, `the game still has "${old}".`, fix);
      } else if (!known.has(id)) {
        const fix = `${didYouMean(id, known)}A rename ends at an id that the game has.`;
        problems.error("bad-saves", `${place}.${old}`, `there is no "${id}".`, fix);
      }
    }
  };
  for (const kind of ["scenes", "cast", "items", "vars"] as const) {
    checkTable(`${where}.${kind}`, renames[kind], new Set(program[kind].keys()));
  }
  checkTable(`${where}.endings`, renames.endings, new Set(program.endings));
  checkTable(`${where}.timers`, renames.timers, new Set(program.timers.map(({ id }) => id)));
  for (const [id, table] of Object.entries(renames.values ?? {})) {
    const spec = program.vars.get(id)?.spec;
    const fix = `${didYouMean(id, program.vars.keys())}Name a oneOf variable by today's id.`;
    if (isKind(spec, "oneOf")) checkTable(`${where}.values.${id}`, table, new Set(spec.options));
    else problems.error("bad-saves", `${where}.values`, `"${id}" has no values to rename.`, fix);
  }
}
