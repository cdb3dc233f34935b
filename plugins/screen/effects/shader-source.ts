import type { Uniform, Uniforms } from "./types.ts";

/** What Pixi tells every filter, in the order of its uniform buffer. */
export const GLOBAL_UNIFORMS = [
  "uInputSize",
  "uInputPixel",
  "uInputClamp",
  "uOutputFrame",
  "uGlobalFrame",
  "uOutputTexture",
];

export function sizeOf(uniform: Uniform): number {
  return typeof uniform === "number" ? 1 : "color" in uniform ? 3 : uniform.length;
}

export function wgslType(uniform: Uniform): string {
  return sizeOf(uniform) === 1 ? "f32" : `vec${sizeOf(uniform)}<f32>`;
}

/** A whole WGSL module around a maker's `mainFragment`. */
export function wgslSource(body: string, uniforms: Uniforms): string {
  const fields = Object.entries(uniforms).map(([name, uniform]) => `${name}: ${wgslType(uniform)},`);
  const own = `struct FilterUniforms { ${fields.join(" ")} };
@group(1) @binding(0) var<uniform> fu: FilterUniforms;`;
  return `struct GlobalFilterUniforms { ${GLOBAL_UNIFORMS.map((name) => `${name}: vec4<f32>,`).join(" ")} };
@group(0) @binding(0) var<uniform> gfu: GlobalFilterUniforms;
@group(0) @binding(1) var uTexture: texture_2d<f32>;
@group(0) @binding(2) var uSampler: sampler;
${fields.length > 0 ? own : ""}
struct Corner { @builtin(position) position: vec4<f32>, @location(0) uv: vec2<f32> };
@vertex
fn mainVertex(@location(0) aPosition: vec2<f32>) -> Corner {
  let size = aPosition * gfu.uOutputFrame.zw;
  let clip = (size + gfu.uOutputFrame.xy) * 2.0 / gfu.uOutputTexture.xy - 1.0;
  return Corner(vec4(clip.x, clip.y * gfu.uOutputTexture.z, 0.0, 1.0), size * gfu.uInputSize.zw);
}
${body.includes("@fragment") ? body : body.replace(/fn\s+mainFragment/, "@fragment $&")}`;
}

/** A whole GLSL ES 3.0 fragment shader around a maker's `main`. */
export function glslSource(body: string, uniforms: Uniforms): string {
  const own = Object.entries(uniforms).map(([name, uniform]) => {
    const size = sizeOf(uniform);
    return `uniform ${size === 1 ? "float" : `vec${size}`} ${name};`;
  });
  return `#version 300 es
precision highp float;
in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
${[...GLOBAL_UNIFORMS.map((name) => `uniform vec4 ${name};`), ...own].join("\n")}
${body}`;
}
