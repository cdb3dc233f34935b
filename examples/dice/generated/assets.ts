// Written by `inkgate assets` from the asset folders. Change those, not this.

export type AssetKey =
  | "back"
  | "coin"
  | "faces"
  | "light"
  | "spark"
  | "tray";

export type BundleKey =
  | "main";
