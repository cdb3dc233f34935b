import { type Problem, problemText } from "../../src/adventure/index.ts";
import { messageOf } from "../../src/kernel/index.ts";
import { showNotice } from "./notice.ts";
import type { Places, PlacesAsk } from "./places.ts";

// Puts the maker's file and line to what the game's page has to say.

/** So many fit in the address of a request. */
const MOST_PLACED = 20;

async function placesOf(ask: PlacesAsk): Promise<Places> {
  const asked = fetch(`/places?${encodeURIComponent(JSON.stringify(ask))}`).then((answer) => answer.json());
  // Without the server, the message is still worth showing.
  return asked.catch(() => ({ findings: [] }));
}

export async function placedTexts(problems: readonly Problem[]): Promise<string[]> {
  const findings = problems
    .slice(0, MOST_PLACED)
    .map(({ where, message }) => ({ where, message: message.slice(0, 120) }));
  const places = findings.length > 0 ? (await placesOf({ findings })).findings : [];
  return problems.map((problem, index) => problemText(problem) + (places[index] ? `\n  ${places[index]}` : ""));
}

export async function showFailure(error: unknown): Promise<void> {
  const message = messageOf(error);
  const stacks = [error, (error as Error | undefined)?.cause].map((one) => (one as Error | undefined)?.stack ?? "");
  const frames = stacks.join("\n").match(/\/game\/[^\s:]+:\d+:\d+/g) ?? [];
  const { thrownAt, fix } = await placesOf({ frames, message: message.slice(0, 200) });
  showNotice("error", "The game failed", [`${thrownAt ? `${thrownAt}: ` : ""}${message}${fix ? `\n  ${fix}` : ""}`]);
}
