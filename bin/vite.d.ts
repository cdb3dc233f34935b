/** Lets vitest and Vite import `.ink` files. */
export function ink(): { name: string; enforce: "pre" };
