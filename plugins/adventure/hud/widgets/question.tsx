/** @jsxImportSource inkgate */
import { canHold, LONGEST_TEXT, moveOf, spoken, type VarSpec } from "../../../../src/adventure/index.ts";
import { Pointer } from "../../../screen/input/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { defineComponent, type Ui } from "../../../screen/ui/index.ts";
import { Button } from "../controls.tsx";
import { LetterKeys, lessOneLetter } from "../letter-keys.tsx";
import type { Look } from "../look.ts";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { menuOnShow } from "./readings.ts";

type Asked = {
  readonly prompt: string;
  readonly spec: VarSpec;
  /** What an empty field stands for. */
  readonly usual: string;
  /** The texts that the game tests for. */
  readonly tested: readonly string[];
  readonly device: string;
  answer(text: string): void;
};

const Form = /* @__PURE__ */ defineComponent("Question", {
  local: { text: "" },
  view({ prompt, spec, usual, tested, device, answer, look }: Asked & { look: Look }, { text }, setLocal) {
    const { px } = look;
    const good = (typed: string): boolean => canHold(spec, typed.trim());
    const write = (next: string): void => setLocal({ text: next });
    function send(typed: string): void {
      if (!good(typed)) return;
      write("");
      answer(typed.trim() || usual);
    }
    const onPad = device === "gamepad";
    const key: Ui.Style = { minHeight: look.line + px(7), minWidth: px(36), padding: { x: px(6) } };
    const padKey = (name: "space" | "erase", next: string): Ui.Element => (
      <Button key={name} look={look} text={message(`question.${name}`)} style={key} onTap={() => write(next)} />
    );
    const reason = text.trim().length > LONGEST_TEXT ? "question.tooLong" : "question.badSign";
    const { font = "body", size = px(7) } = look.type();
    return (
      <panel style={{ ...look.frame, width: px(230), maxWidth: "100%", padding: px(5), gap: px(3) }}>
        <text key="prompt" role={{ is: "heading" }} content={literal(prompt)} style={look.type(look.accent)} />
        <row style={{ gap: px(3) }}>
          <input
            key="answer"
            local="text"
            label={literal(prompt)}
            placeholder={literal(usual)}
            // One more than fits, so that a long text is refused and not cut short unseen.
            maxLength={LONGEST_TEXT + 1}
            autoFocus={!onPad && device !== "touch"}
            textStyle={{ font, size, fill: look.text }}
            style={{
              grow: 1,
              width: 0,
              minHeight: Math.max(look.line + px(7), look.tap),
              fill: look.slot,
              stroke: look.border,
              strokeWidth: px(0.5),
              radius: px(look.radius),
              is: { focus: { stroke: look.accent } },
            }}
            onSubmit={send}
          />
          <Button
            key="answer:ok"
            look={look}
            text={message("question.ok")}
            hinted
            // A phone brings up its keyboard only for a field that a tap has given the focus.
            autoFocus={device === "touch"}
            state={{ disabled: !good(text) }}
            style={key}
            onTap={() => send(text)}
          />
        </row>
        {!good(text) && (
          <text key="answer:refused" content={message(reason, { most: LONGEST_TEXT })} style={look.type()} />
        )}
        {onPad && <LetterKeys {...{ look, text, write }} needed={tested} />}
        {onPad && (
          <row style={{ gap: px(3), justify: "end" }}>
            {padKey("space", `${text} `)}
            {padKey("erase", lessOneLetter(text))}
          </row>
        )}
      </panel>
    );
  },
});

/** The box in which the player answers an `ask`. It stands at the top, clear of a phone's keyboard. */
export function question(placing: Placing = {}): Widget {
  return defineWidget({
    layer: "dialog",
    ...placing,
    from(read) {
      const [{ screen, program, stage, facts }, menu] = [read, menuOnShow(read)];
      if (!menu?.question) return undefined;
      const { line, fact } = menu.question;
      const tested = menu.choices.map(({ id }) => id);
      const asked: Asked = {
        prompt: stage.translate(spoken(line, facts)),
        spec: program.vars.get(fact.id)?.spec ?? false,
        usual: tested.includes("") ? "" : String(fact.initial),
        tested,
        device: screen.resource(Pointer).device,
        answer: (text) => void stage.perform(moveOf("type", text)),
      };
      return asked;
    },
    view: (asked, { look }) => (
      <layer
        modal
        style={{ align: "center", padding: { x: look.px(4), top: look.px(look.shape === "landscape" ? 3 : 22) } }}
      >
        <Form {...asked} look={look} />
      </layer>
    ),
  });
}
