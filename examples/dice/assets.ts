import { defineBundles } from "inkgate";

export const bundles = defineBundles({ main: { tier: "boot" } });
