import {
  Color,
  defaultFilterVert,
  Filter,
  type Renderer,
  type UNIFORM_TYPES,
  UniformGroup,
  type WebGLRenderer,
  type WebGPURenderer,
} from "pixi.js";
import { glslSource, sizeOf, wgslSource, wgslType } from "../shader-source.ts";
import type { FilterType } from "../types.ts";
import { type Kind, SHARP } from "./built-in-filters.ts";

/** What the running backend's compiler objects to. On WebGPU one bad shader would blank the whole frame. */
export async function complaintOf({ filter }: FilterType, pixi: Renderer): Promise<string | undefined> {
  const { gl } = pixi as WebGLRenderer;
  if (gl) {
    const shader = gl.createShader(gl.FRAGMENT_SHADER);
    if (!shader) return undefined;
    gl.shaderSource(shader, glslSource(filter.glsl, filter.uniforms));
    gl.compileShader(shader);
    const complaint = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? null : gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
    return complaint ?? undefined;
  }
  const { device } = (pixi as WebGPURenderer).gpu;
  device.pushErrorScope("validation");
  device.createShaderModule({ code: wgslSource(filter.wgsl, filter.uniforms) });
  return (await device.popErrorScope())?.message;
}

export function customKind(type: FilterType): Kind {
  const { wgsl, glsl, uniforms, passes, padding } = type.filter;
  const source = wgslSource(wgsl, uniforms);
  const declared = Object.entries(uniforms);
  return {
    type,
    create() {
      const fields = declared.map(([name, uniform]) => {
        const value: unknown = sizeOf(uniform) === 1 ? 0 : new Float32Array(sizeOf(uniform));
        return [name, { value, type: wgslType(uniform) as UNIFORM_TYPES }] as const;
      });
      const fu = new UniformGroup(Object.fromEntries(fields));
      const filter = Filter.from({
        gl: { vertex: defaultFilterVert, fragment: glslSource(glsl, uniforms), preferredFragmentPrecision: "highp" },
        gpu: { vertex: { source, entryPoint: "mainVertex" }, fragment: { source, entryPoint: "mainFragment" } },
        resources: declared.length > 0 ? { fu } : {},
        ...SHARP,
      });
      const chain = Array.from({ length: passes }, () => filter);
      return {
        update(value) {
          const read = (name: string): number => Reflect.get(value, name);
          for (const [name] of declared) {
            const given = read(name);
            const parts = type.colors.includes(name) ? new Color(given).toRgbArray() : given;
            fu.uniforms[name] = typeof parts === "number" ? parts : Float32Array.from(parts);
          }
          filter.padding = Math.max(0, typeof padding === "string" ? read(padding) : padding);
          return chain;
        },
        free: () => filter.destroy(),
      };
    },
  };
}
