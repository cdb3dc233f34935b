import { playerOf } from "../../../../src/adventure/index.ts";
import type { Advice, Hint } from "../../../../src/prover/index.ts";
import { i18nPlugin } from "../../../screen/i18n/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { hudPlugin } from "../../hud/index.ts";
import type { Context } from "../types.ts";
import { describeMove, plain } from "./wording.ts";

type Deps = Pick<Context, "adventure" | "require" | "text">;
type MoveHint = Extract<Hint<Advice>, { kind: "step" }>;

const isReply = ({ intent }: { intent: string }): boolean => intent === "choose" || intent === "type";

/** The ids of the item and the target of a move. A choice, a typed text, a wait and an outcome have none. */
function idsIn({ move }: Advice): string[] {
  return !move || isReply(move) ? [] : [move.payload.item ?? [], move.payload.target].flat();
}

/** What a step is done with. For one in a conversation or a flow, that is what opens it. */
function thingsOf(ctx: Deps, { move, scene, talker, flow, first = [] }: MoveHint): string[] {
  const nested = talker !== undefined || flow !== undefined;
  const opening = nested ? first.findLast((lead) => !lead.move.move || !isReply(lead.move.move)) : undefined;
  const ids = idsIn(opening?.move ?? move);
  // A question can stand in a script that belongs to nobody, such as the intro.
  const partner = talker !== undefined && !talker.includes("#") ? [talker] : [];
  return (ids.length === 0 ? partner : ids).map((id) =>
    ctx.require(hudPlugin).words.target(id, opening?.scene ?? scene),
  );
}

/** The step and the moves that it needs first, one a line. If another hero makes any, each line names its hero. */
function answerOf(ctx: Deps, hint: MoveHint): string {
  const { adventure, require } = ctx;
  const player = playerOf(adventure.program, adventure.facts()).id;
  const moves = [...(hint.first ?? []), hint];
  const named = moves.some(({ who }) => who !== "" && who !== player);
  function describe({ move, outcome }: Advice, scene: string): string {
    if (move) return describeMove(ctx, move, { place: scene, talker: hint.talker });
    if (outcome === undefined) return plain(ctx, "move.wait");
    const own = `inkgate.hint.${hint.flow}.${outcome}`;
    return plain(ctx, require(i18nPlugin).has(own) ? own : "hints.puzzle");
  }
  return moves
    .map(({ who, scene, move }) => {
      const name = describe(move, scene);
      return named ? plain(ctx, "actOn", { action: require(hudPlugin).words.character(who), name }) : name;
    })
    .join("\n");
}

/** A hint in the player's language, from a nudge to the answer. */
export function gradesOf(ctx: Deps, hint: MoveHint): TextTypes.Content[] {
  const { adventure, require, text } = ctx;
  const here = hint.scene === adventure.state().scene;
  const things = thingsOf(ctx, hint).join(", ");
  return [
    here ? text("hints.here") : text("hints.where", { scene: require(hudPlugin).words.scene(hint.scene) }),
    ...(things ? [text("hints.what", { things })] : []),
    literal(answerOf(ctx, hint)),
  ];
}
