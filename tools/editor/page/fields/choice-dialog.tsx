/** @jsxImportSource preact */
import type { VNode } from "preact";
import { Form, Row } from "../dialog.tsx";
import { Options } from "../select.tsx";
import { useEditor, type World } from "../session.ts";
import { conditionsOf, idOf, member, quoted } from "./snippets.ts";

type Props = {
  speaker: string | undefined;
  /** The ids of the choices that are there. */
  taken: readonly string[];
  add(id: string, code: string): Promise<unknown>;
};

/** Builds one choice of a conversation. Its id is made of its first words. */
export function ChoiceForm({ speaker, taken, add }: Props): VNode {
  const world = useEditor().world as World;
  function submit(value: (name: string) => string): Promise<unknown> {
    // A key that is a number would go to the top of the menu.
    const stem = idOf(value("text").split(/\s+/).slice(0, 3).join(" ")).replace(/^(?!\p{L})/u, "choice");
    let id = stem;
    for (let n = 2; taken.includes(id); n++) id = `${stem}${n}`;
    const voice = speaker === undefined ? "narrate" : member("cast", speaker);
    const answer = value("answer") && `, ${voice}(${quoted(value("answer"))})`;
    const marks = [value("if") && `.if(${value("if")})`, value("once") && ".once()", value("leave") && ".leave()"];
    return add(id, `ask(${quoted(value("text"))}${answer})${marks.join("")}`);
  }
  return (
    <Form action="Add" submit={submit}>
      <Row label="Player says">
        <input name="text" required pattern=".*\S.*" />
      </Row>
      <Row label="Answer">
        <input name="answer" />
      </Row>
      <Row label="Only if">
        <select name="if">
          <Options options={[["", "always"], ...conditionsOf(world)]} />
        </select>
      </Row>
      <Row label="Only once">
        <input type="checkbox" name="once" />
      </Row>
      <Row label="Ends the talk">
        <input type="checkbox" name="leave" />
      </Row>
    </Form>
  );
}
