/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { assetsOf } from "../assets/catalogue.ts";
import { Form, Row } from "../dialog.tsx";
import { type Option, Options } from "../select.tsx";
import { useEditor, type World } from "../session.ts";
import { conditionsOf, member, quoted } from "./snippets.ts";

type Kind = {
  readonly label: string;
  /** What it is done to, as a label and its options. */
  readonly pick?: readonly [label: string, options: readonly (Option | string)[], missing: string];
  readonly text?: readonly [label: string, required: boolean];
  code(picked: string, text: string): string;
};

export type Voices = {
  /** Whose script it is. */
  readonly speaker?: string | undefined;
  /** The item that it is the handler of. */
  readonly item?: string | undefined;
};
type Props = { voices: Voices; add(code: string): Promise<unknown> };

function kindsOf({ cast, items, vars, scenes, endings }: World, sounds: string[], { speaker, item }: Voices): Kind[] {
  const ids = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);
  const speakers: Option[] = [
    ["", "the player"],
    ...cast.map(({ id }): Option => [member("cast", id), id]),
    ["narrate", "the narrator"],
  ];
  const settings = vars.flatMap(({ id, spec }): Option[] => {
    const set = (value: boolean | string): Option => [
      `${member("v", id)}.set(${JSON.stringify(value)})`,
      `${id} to ${value}`,
    ];
    if (typeof spec === "boolean") return [set(true), set(false)];
    if (spec.kind === "text")
      return [[`${member("v", id)}.ask(${quoted(`${id}?`)})`, `${id} to what the player types`]];
    return spec.kind === "oneOf"
      ? spec.options.map(set)
      : [
          [`${member("v", id)}.add(1)`, `${id} up by 1`],
          [`${member("v", id)}.add(-1)`, `${id} down by 1`],
        ];
  });
  const spent = ids(items).toSorted((a, b) => Number(b === item) - Number(a === item));
  const noItem = "The game has no item yet. Add one with New.";
  const answer = speaker === undefined ? 'narrate("No answer.")' : `${member("cast", speaker)}("Hello.")`;
  return [
    {
      label: "Say a line",
      pick: ["Who", speakers, ""],
      text: ["Line", true],
      code: (who, text) => (who ? `${who}(${quoted(text)})` : quoted(text)),
    },
    { label: "Give the player an item", pick: ["Item", ids(items), noItem], code: (id) => `give(${quoted(id)})` },
    { label: "Use up an item", pick: ["Item", spent, noItem], code: (id) => `lose(${quoted(id)})` },
    {
      label: "Set a variable",
      pick: ["Set", settings, "The game has no variable yet. Add one with New."],
      code: (code) => code,
    },
    { label: "Go to a scene", pick: ["Scene", ids(scenes), ""], code: (id) => `go(${quoted(id)})` },
    {
      label: "Play a sound",
      pick: ["Sound", sounds, "The game has no sound yet. Drop one on the editor."],
      code: (key) => `sound(${quoted(key)})`,
    },
    {
      label: "Start a conversation",
      code: () => `talk({ hello: ask("Hello.", ${answer}), bye: ask("Goodbye.").leave() })`,
    },
    {
      label: "End the game",
      pick: ["Ending", endings, "The game has no ending yet. Add one with New."],
      text: ["Last words", false],
      code: (id, text) => `end(${quoted(id)}${text && `, ${quoted(text)}`})`,
    },
  ];
}

export function StepButton({ label, disabled, voices, add }: Props & { label: string; disabled?: boolean }): VNode {
  const { prompt } = useEditor();
  const title = `Add a step: ${label}`;
  const open = (): unknown =>
    prompt(title, (close) => <StepForm voices={voices} add={(code) => add(code).then(close)} />);
  return (
    <button type="button" class="quiet" disabled={disabled} aria-label={title} onClick={open}>
      + Step
    </button>
  );
}

/** Builds the code of one step of a script. */
function StepForm({ voices, add }: Props): VNode {
  const { world, edition } = useEditor();
  const sounds = assetsOf(edition).flatMap(({ kind, key }) => (kind === "audio" ? key : []));
  const kinds = kindsOf(world as World, sounds, voices);
  const [index, setIndex] = useState(0);
  const [conditional, setConditional] = useState(false);
  const { pick, text, code } = kinds[index] as Kind;
  function submit(value: (name: string) => string): Promise<unknown> {
    const step = code(value("picked"), value("text"));
    const otherwise = value("else") && `.else(${quoted(value("else"))})`;
    return add(value("if") ? `when(${value("if")}, ${step})${otherwise}` : step);
  }
  return (
    <Form action="Add" submit={submit}>
      <Row label="Step">
        <select onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}>
          <Options options={kinds.map(({ label }) => label)} />
        </select>
      </Row>
      {pick && (
        <Row label={pick[0]}>
          <select key={index} name="picked" required={pick[1].length === 0}>
            <Options options={pick[1]} />
          </select>
        </Row>
      )}
      {pick?.[1].length === 0 && <p class="dim">{pick[2]}</p>}
      {text && (
        <Row label={text[0]}>
          <input name="text" required={text[1]} />
        </Row>
      )}
      <Row label="Only if">
        <select name="if" onChange={({ currentTarget }) => setConditional(currentTarget.value !== "")}>
          <Options options={[["", "always"], ...conditionsOf(world as World)]} />
        </select>
      </Row>
      {conditional && (
        <Row label="Or else say">
          <input name="else" />
        </Row>
      )}
    </Form>
  );
}
