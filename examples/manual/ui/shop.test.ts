import { createHeadless } from "inkgate/testing";
import { expect, it, vi } from "vitest";
import { createGame } from "./shop.tsx";

it("buys two apples", async () => {
  const app = createGame();
  await createHeadless(app);
  const tap = async (key: string) => app.input.tap(await vi.waitUntil(() => app.ui.find(key)));

  await tap("shop");
  await tap("more");
  await tap("buy");

  await vi.waitFor(() => expect(app.ui.tree()[0]?.children[0]?.text).toBe("3 coins"));
  expect(await app.ui.lint()).toEqual([]);
});
