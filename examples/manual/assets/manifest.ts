import type { Assets } from "inkgate";

export const manifest: Assets.Manifest = {
  version: 1,
  bundles: {
    cellar: {
      tier: "scene",
      files: [
        { kind: "image", key: "cellar.wall", path: "cellar/wall.png", width: 320, height: 180 },
        {
          kind: "image",
          key: "cellar.props",
          path: "cellar/props.png",
          frames: { "cellar.barrel": { x: 0, y: 0, width: 24, height: 32 } },
        },
        { kind: "audio", key: "cellar.drips", path: "cellar/drips.ogg", stream: true },
        { kind: "data", key: "cellar.riddle", path: "cellar/riddle.txt" },
      ],
    },
  },
};
