import { StageSettings } from "./resources.ts";
import type { Show } from "./show.ts";

export const isCalm = ({ deps }: Show): boolean => deps.world.resource(StageSettings).reducedMotion;

/** How long each half of the fade between two scenes takes. */
export const fadeMsOf = (show: Show): number => (isCalm(show) ? 0 : show.deps.config.fadeMs);

const shareOf = (show: Show, ms: number): number => (fadeMsOf(show) === 0 ? 1 : ms / fadeMsOf(show));

/** Goes on with a fade for so long, and returns whether it is over. */
export function fadeOut(show: Show, ms: number): boolean {
  show.veil = Math.min(1, show.veil + shareOf(show, ms));
  return show.veil === 1;
}

/** The same. It stays dark until the scene's art is there. */
export function fadeIn(show: Show, ms: number): boolean {
  if (show.scene && show.preloader.waitsFor(show.scene)) return false;
  show.veil = Math.max(0, show.veil - shareOf(show, ms));
  return show.veil === 0;
}
