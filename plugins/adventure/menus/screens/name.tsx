/** @jsxImportSource inkgate */
import { Pointer } from "../../../screen/input/index.ts";
import { graphemes, type TextTypes } from "../../../screen/text/index.ts";
import { defineComponent } from "../../../screen/ui/index.ts";
import { worldPlugin } from "../../../screen/world/index.ts";
import { LetterKeys, lessOneLetter } from "../../hud/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import type { Context } from "../types.ts";
import { Prose } from "./parts.tsx";

const LONGEST = 20;

/** `taken` are the names that it refuses. `title` is by default "Your name". */
type State = { name?: string; taken?: readonly string[]; title?: TextTypes.Content };

const tidy = (name: string): string => name.normalize().replace(/\s+/g, " ").trim();

const NameForm = defineComponent("NameForm", {
  local: ({ ctx }: { ctx: Context<State, string> }) => ({ name: ctx.state.name ?? "" }),
  view({ ctx }, { name }, setLocal) {
    const { look, text } = ctx;
    const { px } = look;
    const { title = text("name") } = ctx.state;
    const isTaken = (typed: string): boolean =>
      ctx.state.taken?.some((other) => other !== "" && other.toLowerCase() === tidy(typed).toLowerCase()) ?? false;
    const isGood = (typed: string): boolean => tidy(typed) !== "" && !isTaken(typed);
    const done = (typed: string): void => void (isGood(typed) && ctx.close(tidy(typed)));
    const onPad = ctx.require(worldPlugin).resource(Pointer).device === "gamepad";

    const write = (next: string): void => setLocal({ name: graphemes(next).slice(0, LONGEST).join("") });
    const footer = [
      onPad && <MenuButton key="space" look={look} text={text("name.space")} onTap={() => write(`${name} `)} />,
      onPad && (
        <MenuButton key="erase" look={look} text={text("name.erase")} onTap={() => write(lessOneLetter(name))} />
      ),
      <MenuButton
        key="ok"
        look={look}
        text={text("ok")}
        hinted
        state={{ disabled: !isGood(name) }}
        style={{ minWidth: px(44) }}
        onTap={() => done(name)}
      />,
    ];
    return (
      <MenuPanel ctx={ctx} title={title} width={230} footer={footer}>
        <input
          key="name"
          local="name"
          autoFocus={!onPad}
          label={title}
          maxLength={LONGEST}
          textStyle={{ font: look.type().font ?? "body", size: look.type().size ?? px(7), fill: look.text }}
          style={{
            width: "100%",
            minHeight: Math.max(px(18), look.tap),
            radius: px(look.radius),
            strokeWidth: px(0.5),
          }}
          onSubmit={done}
        />
        {isTaken(name) && <Prose look={look} content={text("name.taken")} fill={look.accent} />}
        {onPad && <LetterKeys {...{ look, write }} text={name} />}
      </MenuPanel>
    );
  },
});

/** Gives a name, typed or spelt out with a gamepad. */
export const name = defineScreen<State, string>({ view: (ctx) => <NameForm ctx={ctx} /> });
