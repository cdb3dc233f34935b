import { useEffect, useState } from "preact/hooks";
import { ask } from "./server.ts";
import { useSession } from "./session.ts";

/** The file and line of each place in the maker's data, as far as the server finds them. */
export function usePlaces(places: readonly string[]): Readonly<Record<string, string>> {
  const { edits } = useSession();
  const [found, setFound] = useState<Record<string, string>>(Object.create(null));
  useEffect(() => {
    if (places.length === 0) return;
    const stale = new AbortController();
    // The places are shown without their lines until this answers.
    ask("locate", { places }, stale.signal).then(
      (lines) => setFound(Object.assign(Object.create(null), lines)),
      () => {},
    );
    return () => stale.abort();
  }, [places.join("\n"), edits]);
  return found;
}
