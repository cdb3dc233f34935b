import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { uniqueName } from "./format.ts";
import { tidyName } from "./names.ts";
import { SaveError } from "./save-error.ts";
import { parsed } from "./settings.ts";
import type { Profile, ProfilesApi, Storage } from "./types.ts";

export const FIRST_PROFILE: Profile = { id: "default", name: "" };

export type Profiles = { api: ProfilesApi; load(): Promise<void> };

/** `change` runs the step that makes a profile the current one, between leaving the old game and starting anew. */
export function createProfiles(
  storage: Storage,
  change: (profile: Profile, commit: () => void) => Promise<void>,
): Profiles {
  let current = FIRST_PROFILE;

  /** A profile whose record is damaged has lost its name, and nothing else. */
  async function list(): Promise<Profile[]> {
    const ids = (await storage.keys("profiles/")).map((key) => key.slice("profiles/".length));
    const profiles = [...new Set([FIRST_PROFILE.id, ...ids])].map(async (id) => {
      const record = parsed(await storage.get(`profiles/${id}`));
      return { id, name: isRecord(record) && typeof record.name === "string" ? record.name : "" };
    });
    const [first, ...others] = await Promise.all(profiles);
    return [first as Profile, ...others.sort((a, b) => a.name.localeCompare(b.name))];
  }

  async function find(id: string): Promise<Profile> {
    const profile = (await list()).find((one) => one.id === id);
    if (profile) return profile;
    throw new SaveError("missing", `There is no profile "${id}".`, "profiles.list() gives those that there are.");
  }

  async function write(id: string, typed: string): Promise<Profile> {
    const name = tidyName(typed, "profile");
    if ((await list()).some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
      throw new InkgateError(`There is a profile named "${name}" already.`, "Choose another name.");
    }
    await storage.set(`profiles/${id}`, JSON.stringify({ name }));
    if (id === current.id) current = { id, name };
    return { id, name };
  }

  const api: ProfilesApi = {
    list,
    current: () => current,
    create: (name) => write(uniqueName(), name),
    rename: async (id, name) => write((await find(id)).id, name),
    async select(id) {
      const profile = await find(id);
      if (id === current.id) return;
      await change(profile, () => {
        current = profile;
      });
    },
    async remove(id) {
      await find(id);
      if (id === current.id) throw new InkgateError("The current profile cannot be removed.", "Select another first.");
      for (const key of await storage.keys(`of-${id}/`)) await storage.delete(key);
      await storage.delete(`profiles/${id}`);
    },
  };
  async function load(): Promise<void> {
    const id = parsed(await storage.get("profile"));
    current = (await list()).find((profile) => profile.id === id) ?? FIRST_PROFILE;
  }
  return { api, load };
}
