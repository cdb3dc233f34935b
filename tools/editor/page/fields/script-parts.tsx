/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Address, Field } from "../../protocol.ts";
import { useEditor } from "../session.ts";
import { ChoiceForm } from "./choice-dialog.tsx";
import { CodeButton, RemoveButton } from "./fields.tsx";
import { quoted } from "./snippets.ts";
import { StepForm } from "./step-dialog.tsx";

export type Voices = {
  /** Whose script it is. */
  speaker?: string | undefined;
  /** The item that it is the handler of. */
  item?: string | undefined;
};
type Props = Voices & { address: Address; field: Field; label: string };

/** Enter writes what was typed, as leaving the field does. */
export function blurOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).blur();
}

/** A dialog outlives the render that opened it, and a line that was typed just before is written meanwhile. */
function useWrite({ address, field }: Props): (to: string | undefined, append?: boolean) => Promise<unknown> {
  const { change } = useEditor();
  const latest = useRef(field);
  latest.current = field;
  return (to, append) => change("set", { writes: [{ address, from: latest.current.code, to, append }] });
}

/** A script piece by piece: its steps, its choices, a line to type in, or else its code. */
export function ScriptParts(props: Props): VNode {
  const { field, label } = props;
  if (field.choices) return <Conversation {...props} />;
  if (field.steps?.length) return <Steps {...props} />;
  return field.line ? <SpokenLine {...props} {...field.line} /> : <CodeButton label={label} field={field} />;
}

function Steps({ address, field: { steps = [], marks }, label, ...voices }: Props): VNode {
  return (
    <div class="parts">
      {steps.map((field, index) => (
        <Step
          {...voices}
          address={[...address, index]}
          field={field}
          label={`${label}, step ${index + 1}`}
          // The first step of a choice is what the menu shows.
          kept={steps.length === 1 || (marks !== undefined && index === 0)}
        />
      ))}
    </div>
  );
}

function Step({ kept, ...props }: Props & { kept: boolean }): VNode {
  const write = useWrite(props);
  return (
    <div class="part">
      <ScriptParts {...props} />
      {!kept && <RemoveButton label={`Remove: ${props.label}`} remove={() => write(undefined)} />}
    </div>
  );
}

function SpokenLine({ text, by, ...props }: Props & { text: string; by: string }): VNode {
  const { attempt } = useEditor();
  const write = useWrite(props);
  function enter(area: HTMLTextAreaElement): void {
    const typed = area.value.trim().replace(/\s*\n\s*/g, " ");
    if (typed === "") area.value = text;
    else void attempt(() => write(by ? `${by}(${quoted(typed)})` : quoted(typed)));
  }
  return (
    <div class="spoken">
      {by && <span class="dim clip">{by === "narrate" ? "narrator" : by.replace(/^cast\W+|["'\]]+$/g, "")}</span>}
      <textarea
        key={text}
        aria-label={props.label}
        rows={1}
        defaultValue={text}
        onChange={({ currentTarget }) => enter(currentTarget)}
        onKeyDown={blurOnEnter}
      />
    </div>
  );
}

function Conversation({ address, field: { choices = [] }, label, ...voices }: Props): VNode {
  const { prompt, change } = useEditor();
  const addChoice = (): unknown =>
    prompt(`Add a choice: ${label}`, (close) => (
      <ChoiceForm
        speaker={voices.speaker}
        taken={choices.map(({ id }) => id)}
        add={(id, to) => change("set", { writes: [{ address: [...address, id], to }] }).then(close)}
      />
    ));
  return (
    <div class="parts">
      {choices.map(({ id, ...field }) => (
        <Choice key={id} {...voices} address={[...address, id]} field={field} label={id} kept={choices.length === 1} />
      ))}
      <button type="button" class="quiet" aria-label={`Add a choice: ${label}`} onClick={addChoice}>
        + Choice
      </button>
    </div>
  );
}

function Choice({ kept, ...props }: Props & { kept: boolean }): VNode {
  const { field, label, speaker, item } = props;
  const write = useWrite(props);
  return (
    <div class="choice">
      <div class="head">
        <span class="grow clip">{label}</span>
        {field.steps && <StepButton {...{ label, speaker, item }} add={(code) => write(code, true)} />}
        {!kept && <RemoveButton label={`Remove: ${label}`} remove={() => write(undefined)} />}
      </div>
      <ScriptParts {...props} />
      {field.steps && field.marks && <CodeButton label={label} field={{ ...field, code: field.marks }} />}
    </div>
  );
}

type StepProps = Voices & { label: string; disabled?: boolean; add(code: string): Promise<unknown> };

export function StepButton({ label, disabled = false, add, speaker, item }: StepProps): VNode {
  const { prompt } = useEditor();
  const title = `Add a step: ${label}`;
  const open = (): unknown =>
    prompt(title, (close) => <StepForm speaker={speaker} item={item} add={(code) => add(code).then(close)} />);
  return (
    <button type="button" class="quiet" disabled={disabled} aria-label={title} onClick={open}>
      + Step
    </button>
  );
}
