import { loadYoga, type Yoga } from "yoga-layout/load";

/**
 * Yoga, whose wasm starts to compile when this module is run. The package's main entry has a top-level await, and WebKit
 * answers a second import of such a module before it has its exports: https://webkit.org/b/242740
 */
export const yoga: Promise<Yoga> = loadYoga();
// A page runs this ahead of the game, whose start meets a failure.
yoga.catch(() => {});
