import type { Grid, Kerning } from "./glyph-page.ts";

/** Texels in an em: enough for the hairlines of a book face. */
const SIZE = 48;
/** Enough for an outline of 0.15 em. */
const RANGE = 16;
/** Text is set letter by letter, so each has to stay one glyph. */
const NO_SUBSTITUTES = ["-liga", "-clig", "-calt", "-rlig", "-rclt", "-ccmp", "-locl"];
/** Scripts are kerned among themselves and with punctuation. */
const SCRIPTS = ["Latn", "Cyrl", "Grek", "Armn", "Geor"];

/** The height of a font's lines, and the pairs among these letters that it kerns. */
export async function spacingOf(sfnt: Buffer, letters: readonly number[]): Promise<[Grid, Kerning[]]> {
  const hb = await import("harfbuzzjs");
  const face = new hb.Face(new hb.Blob(sfnt));
  const [font, buffer, scale] = [new hb.Font(face), new hb.Buffer(), SIZE / face.upem];
  const features = NO_SUBSTITUTES.flatMap((name) => hb.Feature.fromString(name) ?? []);
  const pairs = new Map<string, Kerning>();
  for (const script of SCRIPTS) {
    const [own, shared] = [new RegExp(`\\p{sc=${script}}`, "u"), /\p{sc=Common}/u];
    const among = (kind: RegExp): number[] => letters.filter((code) => kind.test(String.fromCodePoint(code)));
    const group = among(own).length > 0 ? [...among(own), ...among(shared)] : [];
    for (const first of group) {
      // One text holds every pair that starts with this letter.
      const text = group.flatMap((second) => [first, second]);
      buffer.reset();
      buffer.addCodePoints(text);
      buffer.setDirection(hb.Direction.LTR);
      buffer.setScript(script);
      hb.shape(font, buffer, features);
      const [infos, places] = [buffer.getGlyphInfos(), buffer.getGlyphPositions()];
      for (const [at, { cluster, codepoint }] of infos.entries()) {
        const [place, next] = [places[at], places[at + 1]];
        if (cluster % 2 === 1 || infos[at + 1]?.cluster !== cluster + 1 || !place || !next) continue;
        const units = place.xAdvance - place.xOffset + next.xOffset - font.glyphHAdvance(codepoint);
        const [second, amount] = [text[cluster + 1] as number, Math.round(units * scale * 10) / 10];
        if (amount !== 0 && !pairs.has(`${first} ${second}`))
          pairs.set(`${first} ${second}`, { first, second, amount });
      }
    }
  }
  const { ascender, descender, lineGap } = font.hExtents();
  const lineHeight = Math.round((ascender - descender + lineGap) * scale);
  const base = Math.round((ascender + lineGap / 2) * scale);
  return [{ size: SIZE, range: RANGE, lineHeight, base }, [...pairs.values()]];
}
