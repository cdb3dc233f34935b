/** @jsxImportSource inkgate */
import { graphemes, literal } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { Button, CELL, Grid } from "./controls.tsx";
import type { Look } from "./look.ts";

const SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.";
const COLUMNS = 13;

export type LetterKeysProps = {
  readonly look: Look;
  readonly text: string;
  /** Texts that it must be possible to spell, whatever their alphabet. */
  readonly needed?: readonly string[];
  write(text: string): void;
};

/** Keys to spell a text with a gamepad. Each word starts with a capital. */
export function LetterKeys({ look, text, needed = [], write }: LetterKeysProps): Ui.Element {
  const more = needed.flatMap((one) => graphemes(one.toUpperCase().replaceAll(" ", ""))).sort();
  const keys = [...new Set([...SIGNS, ...more])].map((sign) => (
    <Button
      key={`letter:${sign}`}
      look={look}
      text={literal(sign)}
      autoFocus={sign === "A"}
      style={{ ...CELL, padding: 0 }}
      onTap={() => write(text + (/[^\s-]$/.test(text) ? sign.toLowerCase() : sign))}
    />
  ));
  const [rows, gap] = [Math.ceil(keys.length / COLUMNS), look.px(1)];
  return (
    <column style={{ height: rows * (Math.max(look.line + look.px(7), look.tap) + gap) }}>
      <Grid {...{ rows, gap }} columns={COLUMNS}>
        {keys}
      </Grid>
    </column>
  );
}

export const lessOneLetter = (text: string): string => graphemes(text).slice(0, -1).join("");
