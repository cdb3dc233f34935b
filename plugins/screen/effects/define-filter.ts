import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { component } from "../world/index.ts";
import { GLOBAL_UNIFORMS } from "./shader-source.ts";
import type { FilterData, FilterSpec, FilterType, Uniform, Uniforms } from "./types.ts";

const MAX_PASSES = 16;

function isUniform(value: Uniform): boolean {
  if (Array.isArray(value)) return value.length >= 2 && value.length <= 4 && value.every(Number.isFinite);
  return Number.isFinite(isRecord(value) ? value.color : value);
}

/** A shader as a component type, for a feature's `filters`. Its uniforms are the component's fields. */
export function defineFilter<Own extends Uniforms = Record<never, never>>(
  id: string,
  spec: FilterSpec<Own>,
): FilterType<FilterData<Own>> {
  function need(holds: boolean, problem: string, fix: string): void {
    if (!holds) throw new InkgateError(`The filter "${id}" ${problem}.`, fix);
  }
  const { wgsl, glsl, passes = 1, padding = 0 } = spec;
  const uniforms: Uniforms = spec.uniforms ?? {};
  const both = "A filter needs both bodies: WebGPU runs the WGSL, and WebGL the GLSL.";
  need(/fn\s+mainFragment/.test(wgsl ?? ""), "has no `fn mainFragment` in its wgsl", both);
  need(/void\s+main\s*\(/.test(glsl ?? ""), "has no `void main()` in its glsl", both);
  const whole = `Use a whole number from 1 to ${MAX_PASSES}.`;
  need(Number.isInteger(passes) && passes >= 1 && passes <= MAX_PASSES, `has ${passes} passes`, whole);
  const reach = typeof padding === "string" ? uniforms[padding] : padding;
  need(
    typeof reach === "number" && reach >= 0,
    `has the padding "${padding}"`,
    "Use a number, or a number uniform's name.",
  );
  const taken = ["enabled", "order", "uTexture", "uSampler", "finalColor", "vTextureCoord", ...GLOBAL_UNIFORMS];
  const defaults: Record<string, unknown> = { enabled: true, order: 0 };
  const colors: string[] = [];
  for (const [name, value] of Object.entries(uniforms)) {
    const naming = `Use letters and digits, and none of: ${taken.join(", ")}.`;
    need(/^[a-z][a-z\d]*$/i.test(name) && !taken.includes(name), `cannot have a uniform named "${name}"`, naming);
    need(isUniform(value), `has ${name}: ${JSON.stringify(value)}`, "Use a number, { color }, or 2 to 4 numbers.");
    const isColor = typeof value === "object" && "color" in value;
    defaults[name] = isColor ? value.color : value;
    if (isColor) colors.push(name);
  }
  const filter = Object.freeze({ wgsl, glsl, uniforms, passes, padding });
  return Object.assign(component(id, defaults as FilterData<Own>), { filter, colors });
}
