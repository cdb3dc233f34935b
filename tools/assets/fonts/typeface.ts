/// <reference path="./fontverter.d.ts" />
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";

/** A font file, opened. */
export type Typeface = {
  /** As a TTF or an OTF file. */
  readonly sfnt: Buffer;
  /** The code points that it has. */
  readonly letters: ReadonlySet<number>;
  /** Its copyright and licence, as far as the file states them. */
  readonly notice: string;
  /** The same font with only these letters. A variable font is fixed at its regular weight. */
  cutTo(letters: readonly number[], format: "sfnt" | "woff"): Promise<Buffer>;
};

const REGULAR_WEIGHT = 400;
/** The ids of the copyright, the licence and its address in the table of names. */
const NOTICES = [0, 13, 14];

function unreadable(reason: string): InkgateError {
  return new InkgateError(
    `It is not a font that can be read (${reason}).`,
    "Export or download it again, as TTF, OTF, WOFF or WOFF2.",
  );
}

export async function openTypeface(file: Buffer): Promise<Typeface> {
  const [hb, { convert }, { default: subset }] = await Promise.all([
    import("harfbuzzjs"),
    import("fontverter"),
    import("subset-font"),
  ]);
  const sfnt = await convert(file, "sfnt").catch((error: unknown) => {
    throw unreadable(messageOf(error).replace(/:.*/s, "").toLowerCase());
  });
  const face = new hb.Face(new hb.Blob(sfnt));
  const letters = new Set(face.collectUnicodes());
  if (letters.size === 0) throw unreadable("it has no letters");
  if (!["glyf", "CFF ", "CFF2"].some((table) => face.referenceTable(table)?.length))
    throw unreadable("it has no outlines");
  const axes = Object.entries(face.getAxisInfos()).map(([tag, { min, max, default: usual }]) => [
    tag,
    tag === "wght" ? Math.min(max, Math.max(min, REGULAR_WEIGHT)) : usual,
  ]);
  const names = face.listNames();
  const texts = NOTICES.flatMap((id) => names.find(({ nameId }) => nameId === id) ?? []);
  return {
    sfnt,
    letters,
    notice: texts.map(({ nameId, language }) => face.getName(nameId, language)).join("\n"),
    cutTo: (kept, targetFormat) =>
      subset(sfnt, kept.map((code) => String.fromCodePoint(code)).join(""), {
        targetFormat,
        preserveNameIds: NOTICES,
        variationAxes: Object.fromEntries(axes),
      }),
  };
}
