import { defineEmitter, defineFeature, defineFilter, Emitter, Glow, projection, sprite } from "inkgate";

const embers = defineEmitter("embers", {
  textures: ["forge.spark"],
  rate: 12,
  speed: [40, 90],
  angle: [250, 290],
  alpha: { from: 1, to: 0 },
  tint: { from: 0xffe08a, to: 0xd8401c },
  blend: "add",
});

const Heat = defineFilter("Heat", {
  uniforms: { amount: 0, color: { color: 0xff6a00 } },
  wgsl: `
    fn mainFragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
      let pixel = textureSample(uTexture, uSampler, uv);
      return vec4(mix(pixel.rgb, fu.color * pixel.a, fu.amount), pixel.a);
    }`,
  glsl: `
    void main() {
      vec4 pixel = texture(uTexture, vTextureCoord);
      finalColor = vec4(mix(pixel.rgb, color * pixel.a, amount), pixel.a);
    }`,
});

const blade = projection({
  name: "blade",
  from: (player) => (player as { hot: boolean }).hot,
  view: (hot) => [
    ...sprite({ texture: "forge.blade", at: { x: 300, y: 200 } }),
    Emitter({ effect: "embers", active: hot }),
    Heat({ amount: hot ? 0.7 : 0 }),
    Glow({ color: 0xff6a00, enabled: hot }),
  ],
});

export const forge = defineFeature("forge", { projections: [blade], emitters: [embers], filters: [Heat] });
