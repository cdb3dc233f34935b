import { didYouMean } from "../../kernel/index.ts";
import type { Line } from "../rules/cues.ts";
import type { Fact } from "../rules/facts.ts";
import type { Story, StoryText } from "../vocabulary/story.ts";
import type { Compilation } from "./compilation.ts";
import { problem } from "./problems.ts";

type Site = Pick<Line, "owner" | "manner"> & { readonly where: string };

/** `Otto: Hello.` and `Otto (angry): Out!` */
const SPEECH = /^([^:(){}]{1,40}?)\s*(?:\(([^():\s]+)\)\s*)?:\s+(\S.*)$/s;

/** A line of a story. In an adventure, one that starts with a character's name is theirs. */
export function storyLine(compilation: Compilation, story: Story, given: StoryText, site: Site): Line {
  const { vars } = compilation.game;
  const { owner, manner, where } = site;
  const { tags, values } = given;
  const [, name, mood, speech = ""] = (!story.alone && SPEECH.exec(given.text)) || [];
  const who = name === undefined ? undefined : speakerOf(compilation, name, where);
  const facts = Object.entries(values ?? {}).map(([key, id]) => [key, vars.get(id)?.fact as Fact]);
  return compilation.line({
    owner: `ink.${owner}`,
    manner: manner === "choice" ? manner : who !== undefined ? "say" : story.alone ? "narrate" : manner,
    who: manner === "choice" ? undefined : who,
    text: who === undefined ? given.text : speech,
    values: values && Object.fromEntries(facts),
    ...(who !== undefined && mood !== undefined && { mood }),
    ...(tags && { tags }),
  });
}

function speakerOf({ game, storyWarnings }: Compilation, name: string, where: string): string | undefined {
  const fold = (text: string): string => text.normalize().toLowerCase();
  const cast = [...game.cast.values()];
  const found = cast.find(({ id }) => fold(id) === fold(name)) ?? cast.find((who) => fold(who.name) === fold(name));
  const slip = found
    ? ""
    : didYouMean(
        fold(name),
        cast.flatMap((who) => [fold(who.id), fold(who.name)]),
      );
  const what = `nobody is called "${name}", so this line is shown with the name in it.`;
  if (slip) storyWarnings.push(problem("unknown-speaker", "warning", where, what, `${slip}Speakers are the cast.`));
  return found?.id;
}
