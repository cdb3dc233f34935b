import { placePattern } from "../links.tsx";
import type { Analysis } from "../problems/use-analysis.ts";
import type { Editor } from "../session.ts";

export type Finding = {
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly message: string;
};

/** All that is known to be wrong and has a line: a failure to load, the problems of `check`, and dead ends. */
export function findingsOf({ files, failure }: Editor, { check, proof }: Analysis): Finding[] {
  function at(text: string | undefined, severity: Finding["severity"], message = text ?? ""): Finding[] {
    const [, file, line] = /^(.*):(\d+)$/.exec(text?.match(placePattern(files))?.[0] ?? "") ?? [];
    const said = message.replace(/^[^\n]*?:\d+(:\d+)?: /, "");
    return file === undefined
      ? []
      : [{ file: file.replaceAll("\\", "/"), line: Number(line), severity, message: said }];
  }
  const problems = (check.result?.problems ?? []).flatMap(({ source, severity, message }) =>
    at(source, severity, message),
  );
  return [
    ...(problems.some(({ severity }) => severity === "error") ? [] : at(failure ?? check.failure, "error")),
    ...problems,
    ...(proof.result?.failures ?? []).flatMap(({ source, message }) => at(source, "error", message)),
    ...(proof.result?.deadEnds ?? []).flatMap(({ source, move, reason }) =>
      at(source, "warning", `A dead end: after “${move}”, ${reason}.`),
    ),
  ];
}
