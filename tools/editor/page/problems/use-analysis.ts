import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "../server.ts";
import { textOf, useEditor } from "../session.ts";

/** While `busy`, the result is that of an earlier edit. */
export type Job<Result> = { readonly busy: boolean; readonly result?: Result | undefined; readonly failure?: string };
export type Analysis = {
  readonly check: Job<Answer<"check">>;
  readonly proof: Job<Answer<"prove">>;
  readonly seconds: number;
  setSeconds(seconds: number): void;
};

const FIRST_SECONDS = 20;
/** A run of drags is one edit, and the game gets the machine first to reload. */
const SETTLE_MS = 400;

/** Asks the server again after each edit. A request that is overtaken is dropped, which ends its process. */
export function useJob<Result>(
  work: ((signal: AbortSignal) => Promise<Result>) | undefined,
  inputs: unknown[],
): Job<Result> {
  const { edits } = useEditor();
  const [job, setJob] = useState<Job<Result>>({ busy: work !== undefined });
  useEffect(() => {
    if (!work) return setJob({ busy: false });
    const stale = new AbortController();
    const finish = (next: Job<Result>): void => void (stale.signal.aborted || setJob(next));
    setJob(({ result }) => ({ busy: true, result }));
    const timer = setTimeout(() => {
      work(stale.signal).then(
        (result) => finish({ busy: false, result }),
        (error: unknown) => finish({ busy: false, failure: textOf(error) }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [edits, work === undefined, ...inputs]);
  return job;
}

export function isSound({ result, failure }: Analysis["check"]): boolean {
  return failure === undefined && !result?.problems.some(({ severity }) => severity === "error");
}

export function useAnalysis(): Analysis {
  const { world, doors } = useEditor();
  // A game that has never started may be an adventure, and `check` says what keeps it from starting.
  const checks = world !== null || !doors;
  const [seconds, setSeconds] = useState(FIRST_SECONDS);
  const check = useJob(checks ? (signal) => ask("check", {}, signal) : undefined, []);
  const proof = useJob(world && isSound(check) ? (signal) => ask("prove", { seconds }, signal) : undefined, [seconds]);
  return { check, proof, seconds, setSeconds };
}
