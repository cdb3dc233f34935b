/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from "preact";
import { printed } from "../../../source-text/index.ts";
import type { Field } from "../../protocol.ts";
import { assetsOf } from "../assets/catalogue.ts";
import { keyOfArt, type Picked, pickAsset, type Wanted } from "../assets/picker.tsx";
import { Thumbnail } from "../assets/previews.tsx";
import { type Option, Select } from "../select.tsx";
import { useEditor, type World } from "../session.ts";
import { conditionsOf, quoted } from "./snippets.ts";
import type { Table } from "./use-table.ts";

// The rows of the inspector. Each edits one key where it is spelt out, and otherwise leads to its code.

export type FieldProps = { table: Table; name: string; label: string };

export function Line({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <span class="clip" title={label}>
        {label}
      </span>
      <div class="control">{children}</div>
    </div>
  );
}

export function CodeButton({ label, field: { code, place } }: { label: string; field: Field }): VNode {
  const { open } = useEditor();
  return (
    <button
      type="button"
      class="code grow"
      aria-label={`${label}, in the code`}
      title={`Open ${place}`}
      onClick={() => open(place)}
    >
      <span>{code.replace(/\s+/g, " ").replace(/([[(]) | ?,? ([\])])/g, "$1$2")}</span>
    </button>
  );
}

/** With nothing to remove it keeps its room, or writing a line would move the button that is being pressed next. */
export function RemoveButton({ label, remove }: { label: string; remove: (() => Promise<unknown>) | false }): VNode {
  const { attempt } = useEditor();
  return (
    <button
      type="button"
      class="quiet"
      style={{ visibility: remove ? "visible" : "hidden" }}
      aria-label={label}
      title="Remove"
      onClick={() => remove && attempt(remove)}
    >
      ✕
    </button>
  );
}

function useWrite({ table, name }: FieldProps): (code: string | undefined) => Promise<void> {
  const { attempt } = useEditor();
  return (code) => attempt(() => table.write(name, code));
}

export function TextField(props: FieldProps & { hint?: string }): VNode {
  const { table, name, label, hint } = props;
  const [field, write] = [table.field(name), useWrite(props)];
  const text = field?.value;
  return (
    <Line label={label}>
      {field && (field.shared || typeof text !== "string") ? (
        <CodeButton label={label} field={field} />
      ) : (
        <input
          key={text}
          aria-label={label}
          placeholder={hint}
          defaultValue={String(text ?? "")}
          onChange={({ currentTarget: { value } }) => write(value.trim() ? quoted(value.trim()) : undefined)}
        />
      )}
    </Line>
  );
}

/** One number, or with `pair` a width and a height. */
export function NumbersField(props: FieldProps & { hint: string; pair?: boolean }): VNode {
  const { table, name, label, hint, pair } = props;
  const { say } = useEditor();
  const [field, write] = [table.field(name), useWrite(props)];
  function enter(typed: string): void {
    const numbers = typed
      .split(/[\s,;x×[\]]+/)
      .filter(Boolean)
      .map(Number);
    if (numbers.length === 0) void write(undefined);
    else if (numbers.length === (pair ? 2 : 1) && numbers.every((n) => Number.isFinite(n) && n > 0))
      void write(pair ? printed(numbers) : String(numbers[0]));
    else say("bad", `${label} takes ${pair ? "a width and a height" : "a number"} above 0.`);
  }
  return (
    <Line label={label}>
      {field && (field.shared || field.value === undefined) ? (
        <CodeButton label={label} field={field} />
      ) : (
        <input
          key={field?.code}
          aria-label={label}
          placeholder={hint}
          defaultValue={[field?.value ?? []].flat().join(" × ")}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
      )}
    </Line>
  );
}

type CodeSelectProps = {
  label: string;
  field: Field | undefined;
  /** Each is its code and its label. The one with no code stands for no field. */
  options: readonly Option[];
  write(code: string | undefined): unknown;
};

/** Code that is picked from a list. Any that the list lacks is shown as it is written. */
export function CodeSelect({ label, field, options, write }: CodeSelectProps): VNode {
  const code = typeof field?.value === "string" ? quoted(field.value) : (field?.code ?? "");
  if (field && (field.shared || !options.some(([value]) => value === code)))
    return <CodeButton label={label} field={field} />;
  return <Select label={label} value={code} options={options} choose={(to) => write(to || undefined)} />;
}

export function ChoiceField(props: FieldProps & { options: readonly Option[] }): VNode {
  const { table, name, label, options } = props;
  return (
    <Line label={label}>
      <CodeSelect label={label} field={table.field(name)} options={options} write={useWrite(props)} />
    </Line>
  );
}

export const idOptions = (ids: readonly { id: string }[]): Option[] => ids.map(({ id }) => [quoted(id), id]);

export function ConditionField(props: FieldProps & { none: string }): VNode {
  return (
    <ChoiceField
      {...props}
      options={[["", props.none], ...conditionsOf(useEditor().world as World, props.table.address[0])]}
    />
  );
}

type AssetProps = FieldProps & Pick<Wanted, "kind" | "folder"> & { use?(picked: Picked): Promise<unknown> };

export function AssetField(props: AssetProps): VNode {
  const { table, name, label, kind, folder, use = ({ art }) => table.write(name, printed(art)) } = props;
  const editor = useEditor();
  const field = table.field(name);
  const key = keyOfArt(field?.value);
  const asset = assetsOf(editor.edition).find((one) => one.key === key);
  async function pick(): Promise<void> {
    const picked = await pickAsset(editor, {
      title: `Choose the ${label.toLowerCase()}`,
      kind,
      folder,
      now: field?.value,
    });
    if (picked) await editor.attempt(() => use(picked));
  }
  return (
    <Line label={label}>
      {field && (field.shared || key === undefined) ? (
        <CodeButton label={label} field={field} />
      ) : (
        <button type="button" class="asset grow" aria-label={`Choose the ${label.toLowerCase()}`} onClick={pick}>
          {asset && <Thumbnail asset={asset} />}
          <span class={key ? "clip" : "clip dim"} title={key}>
            {key?.split(".").at(-1) ?? "Choose…"}
          </span>
        </button>
      )}
      {field && !field.shared && (
        <RemoveButton label={`Remove the ${label.toLowerCase()}`} remove={() => table.write(name, undefined)} />
      )}
    </Line>
  );
}
