import { defineBundles } from "inkgate";

export const bundles = defineBundles({
  main: { tier: "boot" },
  finale: { tier: "lazy", files: ["quay/fireworks/**", "quay/*.ogg"] },
});
