/** @jsxImportSource inkgate */
import { canSwitchTo, holds, moveOf } from "../../../../src/adventure/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { StageView } from "../../stage/index.ts";
import { Button, CELL, FillingGrid } from "../controls.tsx";
import { defineWidget } from "../mount.tsx";
import type { Placing, Subject, Widget } from "../types.ts";
import { alphaOf, heldItem, isIdle } from "./readings.ts";

export type HeroesOptions = Placing & { readonly justify?: "start" | "center" | "end" };

/** A button for each playable character. It switches to them, or if they are here takes the item in hand to them. */
export function heroes({ justify = "start", ...placing }: HeroesOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const { program, facts, screen, words, hud, adventure } = read;
      if (program.heroes.length < 2) return undefined;
      const [{ player, scene }, item] = [screen.resource(StageView), heldItem(read)?.id];
      const about = program.heroes.filter(
        (who) => who.id === player || (who.playable && holds(canSwitchTo(who), facts)),
      );
      const cast = about.map(({ id }) => {
        const [name, selected] = [words.character(id), id === player];
        const receives =
          item !== undefined && !selected && adventure.referee.caseOf(scene ?? "", facts, moveOf("give", id, item));
        const subject: Subject | undefined = receives
          ? { id, name, kind: "person", verbs: [], playable: true }
          : undefined;
        const offer = subject && hud.offer(subject);
        const move = offer?.does === "move" ? offer.move : moveOf(subject ? "give" : "switch", id, subject && item);
        return { id, move, subject, selected, name: literal(name), label: words.sentence(move) };
      });
      return cast.length > 1 ? { cast, idle: isIdle(read) } : undefined;
    },
    view({ cast, idle }, { look, hud, size }) {
      const wide = look.shape === "wide";
      const buttons = cast.map(({ id, move, subject, name, label, selected }) => (
        <Button
          key={`hero:${id}`}
          look={look}
          text={name}
          label={selected ? name : label}
          state={{ selected }}
          style={wide ? { width: Math.max(look.px(40), look.measure(name).width + look.px(6)), shrink: 1 } : CELL}
          onTap={() => (subject ? hud.activate(subject) : selected || hud.perform(move))}
          onHover={(over) => hud.set({ overMove: over && !selected ? move : undefined })}
        />
      ));
      return (
        <row style={{ grow: 1, justify, gap: look.px(1), alpha: alphaOf(idle) }}>
          {wide ? buttons : <FillingGrid {...{ look, size }}>{buttons}</FillingGrid>}
        </row>
      );
    },
  });
}
