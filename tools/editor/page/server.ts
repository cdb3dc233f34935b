import type { Calls } from "../protocol.ts";

export type Ask<Name extends keyof Calls> = Calls[Name]["ask"];
export type Answer<Name extends keyof Calls> = Calls[Name]["answer"];

export async function ask<Name extends keyof Calls>(
  name: Name,
  body: Ask<Name>,
  signal: AbortSignal | null = null,
): Promise<Answer<Name>> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`/editor/api/${name}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
    signal,
  }).catch((cause: unknown) => Promise.reject(new Error("inkgate dev does not answer. Start it again.", { cause })));
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

let queue: Promise<unknown> = Promise.resolve();

/** Edits reach the server in the order in which they were made, and each sees the one before it. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}
