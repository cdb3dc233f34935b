import { all, ask, between, defineWorld, not, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Five guilds, each of which dislikes a favour to the next. Bribes come from a bank loan, and a bad name shuts doors. */
export function election({ seed = 1, rooms = 70, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, guilds, elders] = [ids("street", rooms), ids("guild", 5), ids("elder", 15)];
  const homes = elders.map(() => places[5 + roll(rooms - 5)]);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { una: { in: "street0" }, ...table(elders, (_, n) => ({ in: homes[n] })) },
    items: table(ids("token", 15), () => ({})),
    vars: {
      purse: upTo(100, 20),
      debt: upTo(100),
      scandal: upTo(5),
      votes: upTo(15),
      ...table(guilds, () => between(-3, 6, 0)),
      ...table(
        elders.map((id) => `${id}pledged`),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { purse, debt, scandal, votes } = w.v;
  for (let n = 1; n < rooms; n++) {
    const from = places[Math.max(0, n - 1 - roll(6))];
    site.exit(from, places[n], n > 5 && n % 9 === 0 ? { needs: scandal.below(3), else: "Not the likes of you." } : {});
    site.exit(places[n], from);
  }
  for (const [n, id] of guilds.entries()) {
    const [own, rival] = [w.v[id], w.v[guilds[(n + 1) % 5]]];
    site.thing(places[roll(rooms)], `${id}hall`, {
      use: talk({
        feast: ask("Give a feast.", purse.subtract(10), own.add(2), rival.subtract(1)).if(purse.atLeast(10)),
        smear: ask("Smear their rival.", own.add(1), rival.subtract(2), random([], scandal.add(1))),
        bye: ask("Leave.").leave(),
      }),
    });
  }
  for (const [n, id] of elders.entries()) {
    const pledged = w.v[`${id}pledged`];
    const wants = [w.v[guilds[n % 5]].atLeast(2 + roll(4)), ...(n > 2 ? [w.has(`token${roll(n)}`)] : [])];
    const pledge = ask("Your vote?", pledged.set(true), votes.add(1), w.give(`token${n}`)).if(
      all(not(pledged), ...wants),
    );
    site.person(homes[n], id, { talk: talk({ pledge, bye: ask("Bye.").leave() }) });
  }
  site.thing("street1", "bank", {
    use: talk({
      borrow: ask("Borrow.", purse.add(20), debt.add(25)).if(debt.below(76)),
      repay: ask("Repay.", purse.subtract(5), debt.subtract(5)).if(all(purse.atLeast(5), debt.atLeast(1))),
      bye: ask("Leave.").leave(),
    }),
  });
  site.thing("street2", "market", { use: when(all(scandal.below(5)), purse.add(5)).else("Nobody buys from you.") });
  site.thing("street3", "chapel", {
    use: deadEnd ? when(purse.atLeast(5), purse.subtract(5), scandal.subtract(1)) : scandal.subtract(1),
  });
  const ready = all(votes.is(15), debt.is(0), scandal.is(0), ...guilds.map((id) => w.v[id].atLeast(1)));
  site.thing("street0", "hustings", { use: when(ready, w.end("won")) });
  return w.game({ id: "election", player: "una", scenes: site.scenes(w.scene) });
}
