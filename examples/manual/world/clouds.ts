import { component, defineFeature, mut, resource, system, Transform } from "inkgate";

export const Cloud = component("Cloud", { speed: 1 });
export const Wind = resource("Wind", { force: 0.01 });

const blow = system({
  name: "blow",
  query: [Cloud, mut(Transform)],
  run(rows, { world, time }) {
    for (const [, cloud, at] of rows) at.x += cloud.speed * world.resource(Wind).force * time.delta;
  },
});

export const weather = defineFeature("weather", { systems: [blow] });
