/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { printed } from "../../../source-text/index.ts";
import { Options } from "../select.tsx";
import { useEditor } from "../session.ts";
import { type FieldProps, RemoveButton } from "./fields.tsx";
import { blurOnEnter, ScriptParts } from "./script-parts.tsx";
import { StepButton, type Voices } from "./step-dialog.tsx";
import { type Table, useLatest } from "./use-table.ts";

/** A script. Plain lines are typed in place, a step is added from a list, and anything can be opened as code. */
export function ScriptField({ table, name, label, ...voices }: FieldProps & Voices): VNode {
  const { attempt, open } = useEditor();
  const field = table.field(name);
  const lines = field ? [field.value].flat() : [];
  // A comment between the lines would be lost in writing them again.
  const commented = /\/[/*]/.test(field?.code.replace(/(["'`])(?:\\.|(?!\1).)*\1/gs, "") ?? "");
  const plain = !field?.shared && !commented && lines.every((line) => typeof line === "string" && !line.includes("\n"));
  function enter(typed: string): void {
    const said = typed
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    void attempt(() =>
      table.write(name, said.length === 0 ? undefined : printed(said.length === 1 ? (said[0] as string) : said)),
    );
  }
  const latest = useLatest(table);

  return (
    <div class="script">
      <div class="head">
        <span class="grow">{label}</span>
        <StepButton
          voices={voices}
          label={label}
          disabled={field?.shared === true}
          add={(code) => latest.current.write(name, code, true)}
        />
        <button
          type="button"
          class="quiet"
          aria-label={`Open the code: ${label}`}
          onClick={() => attempt(async () => open(field?.place ?? (await table.write(name, "[]"))))}
        >
          Code
        </button>
        <RemoveButton
          label={`Remove: ${label}`}
          remove={field?.shared === false && (() => table.write(name, undefined))}
        />
      </div>
      {field && !plain ? (
        <ScriptParts voices={voices} address={[...table.address, ...name.split(".")]} field={field} label={label} />
      ) : (
        <textarea
          key={field?.code}
          aria-label={label}
          rows={Math.max(1, lines.length)}
          placeholder="What the player says"
          title="Enter writes it. Shift+Enter starts another line."
          defaultValue={lines.join("\n")}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
          onKeyDown={blurOnEnter}
        />
      )}
    </div>
  );
}

type HandlersProps = { table: Table; verbs: readonly string[]; speaker?: string | undefined };

const LABELS: Record<string, string> = { look: "Look at", use: "Use", take: "Take", talk: "Talk to" };

/** The usual verbs, any other that has a handler, and a list of the rest. */
export function Handlers({ table, verbs: usual, speaker }: HandlersProps): VNode {
  const all = useEditor().world?.verbs ?? [];
  const [added, setAdded] = useState<readonly string[]>([]);
  const shown = all.filter((verb) => usual.includes(verb) || added.includes(verb) || table.field(verb));
  const rest = all.filter((verb) => !shown.includes(verb));
  return (
    <>
      {shown.map((verb) => (
        <ScriptField key={verb} table={table} name={verb} label={LABELS[verb] ?? verb} speaker={speaker} />
      ))}
      <Adder label="Another verb…" options={rest} add={(verb) => setAdded([...added, verb])} />
    </>
  );
}

type ItemsProps = {
  table: Table;
  name: "with" | "give";
  ask: string;
  label(id: string): string;
  ids: readonly string[];
  speaker?: string | undefined;
};

/** The handlers of a `with` or a `give`, by item. */
export function ItemHandlers({ table, name, ask, label, ids, speaker }: ItemsProps): VNode {
  const [added, setAdded] = useState<readonly string[]>([]);
  const written = table.keys.filter((key) => key.startsWith(`${name}.`)).map((key) => key.slice(name.length + 1));
  const whole = table.field(name);
  if (whole && !/^\{\s*\}$/.test(whole.code) && (written.length === 0 || written.includes("do")))
    return <ScriptField table={table} name={name} label={label("anything")} />;
  const shown = [...new Set([...written, ...added])];
  return (
    <>
      {shown.map((id) => (
        <ScriptField
          key={id}
          table={table}
          name={`${name}.${id}`}
          label={label(id === "*" ? "anything else" : id)}
          speaker={speaker}
          item={id}
        />
      ))}
      <Adder
        label={ask}
        options={[...new Set([...ids, "*"])].filter((id) => !shown.includes(id))}
        add={(id) => setAdded([...added, id])}
      />
    </>
  );
}

function Adder({
  label,
  options,
  add,
}: {
  label: string;
  options: readonly string[];
  add(option: string): void;
}): VNode | null {
  if (options.length === 0) return null;
  return (
    <select class="adder" aria-label={label} value="" onChange={({ currentTarget }) => add(currentTarget.value)}>
      <Options
        options={[["", `+ ${label}`], ...options.map((one) => [one, one === "*" ? "anything else" : one] as const)]}
      />
    </select>
  );
}
