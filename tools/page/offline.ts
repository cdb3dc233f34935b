/** Has the service worker store the game, and retires the workers of the earlier releases whose files it has cleared. */
export async function playOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", async ({ data }) => {
    for (const earlier of await workers.getRegistrations())
      if (data?.cleared?.includes(earlier.scope)) earlier.unregister();
  });
  workers.startMessages();
  await workers.register("sw.js");
}
