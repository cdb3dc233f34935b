import { Geometry, Mesh, Shader, type TextureSource } from "pixi.js";

// aField is, in order: the place on the page in distance ranges, whose change across a screen pixel gives the edge its
// softness; how far the edge is moved outwards, in distance ranges; and 1 for a distance field or 0 for a picture.
// For a picture the third is 1 if its colours are yet to be multiplied by its alpha, as those of a font's page are.

const vertex = `#version 300 es
in vec2 aPosition; in vec2 aUV; in vec3 aColor; in vec4 aField;
out vec2 vUV; out vec4 vColor; out vec4 vField;
uniform mat3 uProjectionMatrix; uniform mat3 uWorldTransformMatrix; uniform vec4 uWorldColorAlpha;
uniform mat3 uTransformMatrix; uniform vec4 uColor;
void main() {
  vUV = aUV; vField = aField; vColor = vec4(aColor, 1.) * uColor * uWorldColorAlpha;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.)).xy, 0., 1.);
}`;

const fragment = `#version 300 es
precision highp float;
in vec2 vUV; in vec4 vColor; in vec4 vField;
out vec4 finalColor;
uniform sampler2D uTexture;
void main() {
  vec4 t = texture(uTexture, vUV);
  float depth = max(min(t.r, t.g), min(max(t.r, t.g), t.b));
  float soft = clamp(length(vec4(dFdx(vField.xy), dFdy(vField.xy))) * .7071, .0001, 1.);
  float edge = max(.5 - vField.z, .5 * soft + .01);
  finalColor = vColor * mix(vec4(t.rgb * mix(1., t.a, vField.z), t.a), vec4(clamp((depth - edge) / soft + .5, 0., 1.)), vField.w);
}`;

const source = `
struct GlobalUniforms {
  uProjectionMatrix: mat3x3<f32>, uWorldTransformMatrix: mat3x3<f32>, uWorldColorAlpha: vec4<f32>, uResolution: vec2<f32>,
}
struct LocalUniforms { uTransformMatrix: mat3x3<f32>, uColor: vec4<f32>, uRound: f32, }
@group(0) @binding(0) var<uniform> globalUniforms: GlobalUniforms;
@group(1) @binding(0) var<uniform> localUniforms: LocalUniforms;
@group(2) @binding(0) var uTexture: texture_2d<f32>;
@group(2) @binding(1) var uSampler: sampler;
struct Out {
  @builtin(position) position: vec4<f32>,
  @location(0) uv: vec2<f32>, @location(1) color: vec4<f32>, @location(2) field: vec4<f32>,
}
@vertex fn mainVertex(
  @location(0) aPosition: vec2<f32>, @location(1) aUV: vec2<f32>,
  @location(2) aColor: vec3<f32>, @location(3) aField: vec4<f32>,
) -> Out {
  let m = globalUniforms.uProjectionMatrix * globalUniforms.uWorldTransformMatrix * localUniforms.uTransformMatrix;
  let color = vec4(aColor, 1.) * localUniforms.uColor * globalUniforms.uWorldColorAlpha;
  return Out(vec4((m * vec3(aPosition, 1.)).xy, 0., 1.), aUV, color, aField);
}
@fragment fn mainFragment(v: Out) -> @location(0) vec4<f32> {
  let t = textureSample(uTexture, uSampler, v.uv);
  let depth = max(min(t.r, t.g), min(max(t.r, t.g), t.b));
  let soft = clamp(length(vec4(dpdx(v.field.xy), dpdy(v.field.xy))) * .7071, .0001, 1.);
  let edge = max(.5 - v.field.z, .5 * soft + .01);
  return v.color * mix(vec4(t.rgb * mix(1., t.a, v.field.z), t.a), vec4(clamp((depth - edge) / soft + .5, 0., 1.)), v.field.w);
}`;

const shaders = new WeakMap<TextureSource, Shader>();

/** The shader that draws quads from one page. */
function glyphShader(page: TextureSource): Shader {
  const shader =
    shaders.get(page) ??
    Shader.from({
      gl: { vertex, fragment, name: "glyphs" },
      gpu: { vertex: { source, entryPoint: "mainVertex" }, fragment: { source, entryPoint: "mainFragment" } },
      resources: { uTexture: page, uSampler: page.style },
    });
  shaders.set(page, shader);
  return shader;
}

/** The values of the shader's attributes, for four corners a quad. */
export type Quads = Record<"position" | "uv" | "color" | "field", number[]>;

const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

function indicesOf({ position }: Quads): Uint32Array {
  const indices = new Uint32Array((position.length / 8) * 6);
  return indices.map((_, at) => Math.floor(at / 6) * 4 + (TWO_TRIANGLES[at % 6] as number));
}

export function glyphMesh(page: TextureSource, quads: Quads): Mesh<Geometry, Shader> {
  const [{ position, uv, color, field }, indexBuffer] = [quads, indicesOf(quads)];
  const attributes = {
    aPosition: { buffer: position, format: "float32x2" },
    aUV: { buffer: uv, format: "float32x2" },
    aColor: { buffer: color, format: "float32x3" },
    aField: { buffer: field, format: "float32x4" },
  } as const;
  return new Mesh({ geometry: new Geometry({ attributes, indexBuffer }), shader: glyphShader(page) });
}

/** Has a mesh draw other quads, which costs far less than a new one. */
export function refillMesh(mesh: Mesh<Geometry, Shader>, page: TextureSource, quads: Quads): void {
  const { geometry } = mesh;
  const { position: aPosition, uv: aUV, color: aColor, field: aField } = quads;
  for (const [name, values] of Object.entries({ aPosition, aUV, aColor, aField }))
    geometry.getBuffer(name).data = new Float32Array(values);
  geometry.indexBuffer.data = indicesOf(quads);
  mesh.shader = glyphShader(page);
}

/** Lets go of a page that is about to be destroyed, of which Pixi would otherwise warn. */
export function dropGlyphShader(page: TextureSource): void {
  shaders.get(page)?.destroy();
}
