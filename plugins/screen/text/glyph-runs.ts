import type { Renderer } from "../renderer/index.ts";
import type { Glyph } from "./bmfont.ts";
import { BOLD_WEIGHT } from "./cells.ts";
import type { Atlas } from "./fonts.ts";
import type { Typeface } from "./layout.ts";
import type { PlacedCell } from "./placement.ts";

const ITALIC_SLOPE = 0.2;

/** The quads of the glyphs, one run for each atlas page that they are on, and then those of the icons. */
export function glyphRuns(cells: readonly PlacedCell[], face: Typeface, atlas: Atlas | undefined): Renderer.GlyphRun[] {
  const { size, stroke, strokeWidth } = face.style;
  const pages = new Map<number, Renderer.GlyphQuad[]>();
  const icons: Renderer.GlyphRun[] = [];
  for (const placed of cells) {
    const { cell, x, y, shown } = placed;
    const glyph = atlas?.glyphs.get(cell.text);
    if (!shown) continue;
    if (cell.icon !== undefined) {
      const quad = { x, y: y - size * (face.font.pixel ? 0.875 : 0.85), width: size, height: size, color: 0xffffff };
      icons.push({ texture: cell.icon, distanceRange: 0, quads: [quad] });
    } else if (atlas && glyph && glyph.width > 0 && cell.width > 0) {
      if (!pages.has(glyph.page)) pages.set(glyph.page, []);
      pages.get(glyph.page)?.push(quadOf(placed, glyph, face));
    }
  }
  const outline = strokeWidth > 0 ? { stroke, strokeWidth } : {};
  const runs = Array.from(pages, ([page, quads]) => ({
    texture: `${atlas?.key}#${page}`,
    distanceRange: atlas?.range ?? 0,
    quads,
    ...outline,
  }));
  return [...runs, ...icons];
}

function quadOf({ cell, x, y }: PlacedCell, glyph: Glyph, { style, font }: Typeface): Renderer.GlyphQuad {
  const scale = style.size / font.size;
  const [top, height] = [(glyph.yoffset - font.base) * scale, glyph.height * scale];
  const { bold, italic, color = style.fill } = cell.emphasis;
  const slantAt = (down: number): number => -(down + style.size / 4) * ITALIC_SLOPE;
  const quad: Renderer.GlyphQuad = {
    x: x + cell.inset + glyph.xoffset * scale,
    y: y + top,
    width: glyph.width * scale,
    height,
    source: glyph,
    color,
    slant: italic ? [slantAt(top), slantAt(top + height)] : undefined,
  };
  if (!bold) return quad;
  // A pixel font's glyph stays on its grid.
  return { ...quad, x: quad.x + (font.pixel ? 0 : style.size * BOLD_WEIGHT), weight: style.size * BOLD_WEIGHT };
}
