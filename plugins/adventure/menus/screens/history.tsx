/** @jsxImportSource inkgate */

import { type Spoken, spoken } from "../../../../src/adventure/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { sameData } from "../../../screen/world/index.ts";
import { hudPlugin } from "../../hud/index.ts";
import type { Saves } from "../../saves/index.ts";
import { stagePlugin } from "../../stage/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import type { Context } from "../types.ts";
import { List, Prose } from "./parts.tsx";
import { type Circumstances, describeMove } from "./wording.ts";

const MOST_LINES = 200;
const PAGE = 30;

type Line = { content: TextTypes.Content; tone: "text" | "muted" | "accent" };

/** An ending is listed under its own id, and translated under that of its line. */
function lastWords({ program, facts }: Context["adventure"]): Spoken {
  const line = program.lines.get(facts().get(program.lastLine) as string);
  return line ? spoken(line, facts()) : { id: "", text: "" };
}

function linesOf(ctx: Pick<Context, "adventure" | "require" | "text">): Line[] {
  const { adventure, require, text } = ctx;
  const { words } = require(hudPlugin);
  const { translate } = require(stagePlugin);
  let scene: string | undefined;
  return adventure.happenings(MOST_LINES).flatMap((entry): Line[] => {
    if (entry.type === "move") {
      // A choice is there as the line that it speaks, and a walk says nothing.
      if (!entry.move || ["choose", "step", "walk"].includes(entry.move.intent)) return [];
      return [
        {
          content: text("inkgate.log.move", {
            move: describeMove(ctx, entry.move, { place: scene, names: entry.names }),
          }),
          tone: "muted",
        },
      ];
    }
    const called = entry.called && translate(entry.called);
    if (entry.type === "scene") {
      scene = entry.id;
      return [{ content: literal(called ?? words.scene(scene)), tone: "accent" }];
    }
    const line = translate(entry.type === "end" ? lastWords(adventure) : entry);
    const said = entry.who !== null && text("inkgate.log.said", { name: called ?? words.character(entry.who), line });
    return line === "" ? [] : [{ content: said || literal(line), tone: "text" }];
  });
}

export const history = defineScreen<{ lines: readonly Line[] }>({
  load: (ctx) => ({ lines: linesOf(ctx) }),
  view(ctx) {
    const { look, text, state } = ctx;
    return (
      <MenuPanel ctx={ctx} title={text("history")}>
        <List look={look} follow>
          {state.lines.length === 0 && <Prose look={look} content={text("history.none")} fill={look.muted} />}
          {state.lines.map(({ content, tone }) => (
            <Prose look={look} content={content} fill={look[tone]} />
          ))}
        </List>
      </MenuPanel>
    );
  },
});

type PastMove = Saves.PastMove & Pick<Circumstances, "names" | "reply">;

/** The moves that can be taken back, the newest first, with their words of the time as far as the transcript goes. */
function pastMovesOf({ adventure, saves }: Pick<Context, "adventure" | "saves">): PastMove[] {
  const told = adventure.happenings();
  let end = told.length;
  return saves
    .history({ places: true })
    .reverse()
    .map((past) => {
      if (past.move?.intent === "wait") return past;
      end = told.findLastIndex(({ type }, at) => at < end && type === "move");
      const [entry, next] = [told[end], told[end + 1]];
      if (entry?.type !== "move" || !sameData(entry.move, past.move)) return past;
      return { ...past, names: entry.names, reply: next?.type === "move" ? undefined : next };
    });
}

export const rewind = defineScreen<{ moves: readonly PastMove[]; shown: number }>({
  load: (ctx) => ({ moves: pastMovesOf(ctx), shown: PAGE }),
  view(ctx) {
    const { look, text, task, saves, menus } = ctx;
    const { moves, shown } = ctx.state;
    const goBack = (count: number): (() => void) =>
      task(async () => {
        await saves.rewind(count);
        menus.closeAll();
      });
    return (
      <MenuPanel ctx={ctx} title={text("rewind")} width={230}>
        {saves.canUndoRewind() && (
          <MenuButton
            key="rewind:undo"
            look={look}
            text={text("rewind.undo")}
            onTap={task(() => saves.undoRewind().then(menus.closeAll))}
          />
        )}
        {moves.length > 0 && <Prose look={look} content={text("rewind.lead")} fill={look.muted} />}
        <List look={look}>
          {moves.slice(0, shown).map(({ number, move, in: place, ...then }, back) => (
            <MenuButton
              key={`move:${number}`}
              look={look}
              autoFocus={back % PAGE === 0}
              style={{ direction: "row", justify: "start", gap: look.px(4) }}
              onTap={goBack(back + 1)}
            >
              <text content={String(number)} style={{ ...look.type(look.muted), minWidth: look.px(10) }} />
              <text
                content={literal(describeMove(ctx, move, { place, ...then }))}
                style={{ ...look.type(), shrink: 1 }}
              />
            </MenuButton>
          ))}
          {moves.length > shown && (
            <MenuButton
              key="more"
              look={look}
              text={text("rewind.more")}
              onTap={() => ctx.set({ shown: shown + PAGE })}
            />
          )}
        </List>
      </MenuPanel>
    );
  },
});
