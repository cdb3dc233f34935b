import { writeSync } from "node:fs";
import { sep } from "node:path";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";

export const EXIT = { fine: 0, problem: 1, badCall: 2, undecided: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** By camel-cased name. A value is the very text that was typed. */
export type Options = Readonly<Record<string, string | boolean | undefined>>;

export type Terminal = {
  /** With `--json`, standard output holds one JSON document and nothing else. */
  readonly json: boolean;
  /** A line for people. With `--json` it is dropped. */
  say(text: string): void;
  /** A line about something that went wrong, on standard error. */
  warn(text: string): void;
  /** The command's result, for `--json`. */
  report(result: object): void;
  /** Replaces the progress line, on standard error. Empty text clears it. */
  progress(text: string): void;
};

/** One file of this folder, as its default export. */
export type Command = {
  /** Its one argument: `<game>` is required, `[game]` is not. */
  readonly usage: string;
  readonly summary: string;
  /** `"--route <file>"` or `"--strict"`, each with its help. `--help` and `--json` are always there. */
  readonly options?: Readonly<Record<string, string>>;
  /** An `InkgateError` is shown without a stack, and exits with `badCall`. A `GameError` exits with `problem`. */
  run(args: readonly string[], options: Options, terminal: Terminal): Promise<ExitCode>;
};

export function numberOption(options: Options, name: string, rule: "whole" | "positive"): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const value = typeof text === "string" && text.trim() !== "" ? Number(text) : Number.NaN;
  if (rule === "whole" ? Number.isSafeInteger(value) : Number.isFinite(value) && value > 0) return value;
  throw new InkgateError(
    `--${name} got "${text}".`,
    `Give ${rule === "whole" ? "a whole number" : "a number above 0"}.`,
  );
}

export function textOption(options: Options, name: string): string | undefined {
  const text = options[name];
  return typeof text === "string" ? text : undefined;
}

/** An error as a maker is told it: with paths from the working directory, and no position in the compiled graph. */
export function errorText(error: unknown): string {
  const text = messageOf(error).replace(/^(Move \d+: )?At "[^"\n]*": /, "$1");
  return process.cwd().endsWith(sep) ? text : text.replaceAll(process.cwd() + sep, "");
}

/** A game's own text must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

export function createTerminal(json: boolean): Terminal {
  const write = process.stdout.write.bind(process.stdout);
  let showing = false;
  let logged = -Infinity;
  const clear = (): void => {
    if (showing) writeSync(2, "\r\x1b[K");
    showing = false;
  };
  return {
    json,
    say(text) {
      clear();
      if (!json) write(`${printable(text)}\n`);
    },
    warn(text) {
      clear();
      process.stderr.write(`${printable(text)}\n`);
    },
    report(result) {
      clear();
      if (json) write(`${JSON.stringify(result)}\n`);
    },
    progress(text) {
      clear();
      // A log file gets a line every few seconds, and a terminal one line that changes.
      if (text === "" || (!process.stderr.isTTY && performance.now() < logged + 5000)) return;
      logged = performance.now();
      showing = process.stderr.isTTY === true;
      writeSync(2, showing ? text : `${text}\n`);
    },
  };
}
