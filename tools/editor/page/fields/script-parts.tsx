/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { Address, Field } from "../../protocol.ts";
import { useEditor, type World } from "../session.ts";
import { ChoiceForm } from "./choice-dialog.tsx";
import { CodeButton, CodeSelect, RemoveButton } from "./fields.tsx";
import { conditionsOf, quoted } from "./snippets.ts";
import { StepButton, type Voices } from "./step-dialog.tsx";
import { useLatest } from "./use-table.ts";

type Props = { address: Address; field: Field; label: string; voices: Voices };
type Call = NonNullable<Field["calls"]>[number];

/** Enter writes what was typed, as leaving the field does. */
export function blurOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).blur();
}

function useWrite({ address, field }: Props): (to: string | undefined, append?: boolean) => Promise<unknown> {
  const { change } = useEditor();
  const latest = useLatest(field);
  return (to, append) => change("set", { writes: [{ address, from: latest.current.code, to, append }] });
}

/** Gives an `ask` or a `when` a method with this code in its brackets, or with no code takes the method away. */
function useMethods(props: Props): (name: string, given: string | undefined) => Promise<unknown> {
  const [latest, write] = [useLatest(props.field), useWrite(props)];
  return (name, given) => {
    const { calls = [] } = latest.current;
    const codes = calls.map(({ code }) => code);
    const found = calls.findIndex((call) => call.name === name);
    codes[found < 0 ? codes.length : found] = given === undefined ? "" : `.${name}(${given})`;
    return write(codes.join(""));
  };
}

/** A script piece by piece: its steps, its choices, its branches, a line to type in, or else its code. */
export function ScriptParts(props: Props): VNode {
  const { field, label } = props;
  const [call, method] = field.calls ?? [];
  if (field.choices) return <Conversation {...props} />;
  if (field.steps?.length) return <Steps {...props} steps={field.steps} />;
  if (call?.name === "when" && call.given.length > 0) return <Branches {...props} call={call} otherwise={method} />;
  return field.line ? <SpokenLine {...props} {...field.line} /> : <CodeButton label={label} field={field} />;
}

type StepsProps = Props & {
  steps: readonly Field[];
  /** The index in the address of the first. */
  first?: number;
  /** The first step of a choice is what the menu shows. */
  keepsFirst?: boolean;
  /** How the only step is removed, if it can be. */
  clear?: () => Promise<unknown>;
};

function Steps({ address, label, voices, steps, first = 0, keepsFirst, clear }: StepsProps): VNode {
  const { change } = useEditor();
  return (
    <div class="parts">
      {steps.map((field, index) => {
        const own = { address: [...address, first + index] as const, label: `${label}, step ${index + 1}` };
        const remove = (): Promise<unknown> => change("set", { writes: [{ address: own.address, from: field.code }] });
        const removal = steps.length === 1 ? clear : keepsFirst && index === 0 ? undefined : remove;
        return (
          <div class="part">
            <ScriptParts {...own} field={field} voices={voices} />
            {removal && <RemoveButton label={`Remove: ${own.label}`} remove={removal} />}
          </div>
        );
      })}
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

/** `when(condition, …).else(…)` */
function Branches({ call, otherwise, ...props }: Props & { call: Call; otherwise: Call | undefined }): VNode {
  const { address, label, voices } = props;
  const { world, attempt, change } = useEditor();
  const setMethod = useMethods(props);
  const [condition, ...steps] = call.given;
  const others = otherwise?.given ?? [];
  const all = useLatest([...call.given, ...others]);
  function rewrite(index: number, to: (code: string) => string | undefined): Promise<unknown> {
    const from = all.current[index]?.code ?? "";
    return change("set", { writes: [{ address: [...address, index], from, to: to(from) }] });
  }
  const addAfter = (index: number, step: string): Promise<unknown> => rewrite(index, (code) => `${code}, ${step}`);
  return (
    <div class="branches">
      <div class="head">
        <span>If</span>
        <CodeSelect
          label={`${label}, if`}
          field={condition}
          options={conditionsOf(world as World)}
          write={(code) => attempt(() => rewrite(0, () => code))}
        />
        <StepButton voices={voices} label={`${label}, then`} add={(step) => addAfter(steps.length, step)} />
      </div>
      <Steps {...props} label={`${label}, then`} steps={steps} first={1} />
      <div class="head">
        <span class="grow">Or else</span>
        <StepButton
          voices={voices}
          label={`${label}, or else`}
          add={(step) => (others.length > 0 ? addAfter(steps.length + others.length, step) : setMethod("else", step))}
        />
      </div>
      <Steps
        {...props}
        label={`${label}, or else`}
        steps={others}
        first={call.given.length}
        clear={() => setMethod("else", undefined)}
      />
    </div>
  );
}

function Conversation({ address, field: { choices = [] }, label, voices }: Props): VNode {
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
        <Choice key={id} {...{ voices, field }} address={[...address, id]} label={id} kept={choices.length === 1} />
      ))}
      <button type="button" class="quiet" aria-label={`Add a choice: ${label}`} onClick={addChoice}>
        + Choice
      </button>
    </div>
  );
}

function Choice({ kept, ...props }: Props & { kept: boolean }): VNode {
  const { field, label, voices } = props;
  const write = useWrite(props);
  const [ask, ...methods] = field.calls ?? [];
  return (
    <div class="choice">
      <div class="head">
        <span class="grow clip">{label}</span>
        {ask && <StepButton {...{ label, voices }} add={(code) => write(code, true)} />}
        {!kept && <RemoveButton label={`Remove: ${label}`} remove={() => write(undefined)} />}
      </div>
      {ask ? <Steps {...props} steps={ask.given} keepsFirst /> : <CodeButton label={label} field={field} />}
      {ask && <Offer {...props} methods={methods} />}
    </div>
  );
}

const SWITCHES = { once: "once", leave: "leaves" };

/** When a choice is on offer, and whether it ends the talk. */
function Offer({ methods, ...props }: Props & { methods: readonly Call[] }): VNode {
  const { field, label } = props;
  const { world, attempt } = useEditor();
  const setMethod = useMethods(props);
  const tests = methods.filter(({ name }) => name === "if");
  return (
    <div class="offer">
      {tests.length > 1 ? (
        <CodeButton label={label} field={{ ...field, code: tests.map(({ code }) => code).join("") }} />
      ) : (
        <CodeSelect
          label={`${label}, only if`}
          field={tests[0]?.given[0]}
          options={[["", "always on offer"], ...conditionsOf(world as World)]}
          write={(code) => attempt(() => setMethod("if", code))}
        />
      )}
      {Object.entries(SWITCHES).map(([method, text]) => (
        <label>
          <input
            type="checkbox"
            aria-label={`${label}, ${text}`}
            checked={methods.some(({ name }) => name === method)}
            onChange={({ currentTarget: { checked } }) => attempt(() => setMethod(method, checked ? "" : undefined))}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
