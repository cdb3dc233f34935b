import { moveOf, type TargetMove } from "../../../src/adventure/index.ts";
import { type TextTypes, textPlugin } from "../../screen/text/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { countedName, type Hud, hudPlugin } from "../hud/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { StageTargets, StageView, stagePlugin } from "../stage/index.ts";
import { message } from "./messages.ts";
import { stepsIn } from "./regions.ts";
import type { Deps, Part } from "./types.ts";

/**
 * The scene as headings and buttons. It tells no more than the HUD does: a target has the verbs that it answers to, and
 * an item in hand can be tried on everything.
 */
export function sceneParts({ require }: Deps): Part[] {
  const [adventure, hud, stage, world] = [
    require(adventurePlugin),
    require(hudPlugin),
    require(stagePlugin),
    require(worldPlugin),
  ];
  const { scene, phase, player } = world.resource(StageView);
  if (scene === null || phase === "flow") return [];
  const { plain } = require(textPlugin);
  const { program, referee } = adventure;
  const [{ held }, facts, disabled] = [hud.state(), adventure.facts(), phase !== "idle"];

  // Through a script the buttons stay, so that the reader keeps its place, and any of them goes on to the next line.
  const button = (key: string, label: TextTypes.Content, act: () => unknown): Part => ({
    key,
    kind: "button",
    text: plain(label),
    disabled,
    use: () => void (disabled ? stage.advance() : act()),
  });
  const moveButton = (move: TargetMove): Part =>
    button(`${move.intent} ${move.payload.item ?? ""} ${move.payload.target}`, hud.words.sentence(move), () =>
      hud.perform(move),
    );

  function movesOn(subject: Hud.Subject): Part[] {
    const { id, kind } = subject;
    const offer = hud.offer(subject);
    const offered = offer.does === "move" ? [offer.move] : offer.does === "ask" ? offer.moves : [];
    if (held !== undefined && id !== held) return offered.map(moveButton);
    const answers = (verb: string): unknown => referee.caseOf(scene ?? "", facts, moveOf(verb, id))?.listed;
    const usual = { exit: "go", person: "talk", thing: "look", item: "look" }[kind];
    const verbs = new Set([usual, ...(kind === "exit" ? [] : ["look"]), ...[...program.verbs.keys()].filter(answers)]);
    const onHero = offered.filter(({ payload }) => payload.item !== undefined);
    return [...[...verbs].map((verb) => moveOf(verb, id)), ...onHero].map(moveButton);
  }

  function hold(item: Hud.Item): Part {
    const toggle = (): void => {
      hud.cancel();
      if (held !== item.id) hud.activate(item);
    };
    return { ...button("hold", message("hold", { item: item.name }), toggle), pressed: held === item.id };
  }

  const groupOf = (subject: Hud.Subject, more: Part[] = []): Part => ({
    key: `${subject.kind} ${subject.id}`,
    kind: "group",
    text: subject.name,
    parts: [...movesOn(subject), ...more],
  });
  const headed = (key: string, text: string, parts: Part[]): Part[] =>
    parts.length === 0 ? [] : [{ key, kind: "heading", text }, ...parts];
  const section = (name: "things" | "exits" | "carried" | "heroes", parts: Part[]): Part[] =>
    headed(name, plain(message(name)), parts);
  const carriedIn = (bag: string | undefined): Part[] =>
    hud
      .inventory()
      .items.filter((item) => item.bag === bag)
      .map((item) => ({ ...groupOf(item, [hold(item)]), text: plain(countedName(item)) }));
  const { all } = world.resource(StageTargets);
  const steps = stepsIn({ adventure, stage, words: hud.words }, scene, facts).map(({ move, label }) =>
    button(`step ${move.payload.target}`, label, () => hud.perform(move)),
  );
  const others = program.heroes.filter(({ id }) => id !== player).map(({ id }) => moveOf("switch", id));
  // They are keyed by their place, so that the reader stays on the button that switches back.
  const switches = others
    .filter((move) => referee.caseOf(scene, facts, move))
    .map((move, at) => ({ ...moveButton(move), key: `switch ${at}` }));
  return [
    { key: `scene ${scene}`, kind: "heading", text: hud.words.scene(scene) },
    ...section("things", [...all.filter(({ kind }) => kind !== "exit").map((one) => groupOf(one)), ...steps]),
    ...section(
      "exits",
      all.filter(({ kind }) => kind === "exit").map((one) => groupOf(one)),
    ),
    ...section("carried", carriedIn(undefined)),
    ...[...program.bags.keys()].flatMap((bag) => headed(`bag ${bag}`, hud.words.bag(bag), carriedIn(bag))),
    ...section("heroes", switches),
    { key: "next", kind: "button", text: plain(message("next")), disabled: !disabled, use: stage.advance },
    { key: "skip", kind: "button", text: plain(message("skip")), disabled: !disabled, use: stage.skip },
  ];
}
