import { defineWorld, upTo } from "inkgate/adventure";

const { game, scene, v, give } = defineWorld({
  scenes: ["quay"],
  cast: { ida: { in: "quay" } },
  items: { coin: {} },
  vars: { looks: upTo(9) },
});
const quay = scene("quay", {
  title: "The quay",
  things: { bench: { look: [v.looks.add(1), "A bench."], use: ["Something glints.", give("coin")] } },
});

export default game({ id: "harbour", player: "ida", scenes: { quay } });
