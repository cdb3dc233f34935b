/** The strongly connected component of each node of a graph, by Tarjan's method without recursion. */
export function componentsOf(next: readonly (readonly number[])[]): Int32Array {
  const component = new Int32Array(next.length).fill(-1);
  const order = new Int32Array(next.length);
  const low = new Int32Array(next.length);
  const cursor = new Int32Array(next.length);
  const open: number[] = [];
  let count = 0;
  for (let root = 0; root < next.length; root++) {
    const trail = order[root] === 0 ? [root] : [];
    for (let node = trail.at(-1); node !== undefined; node = trail.at(-1)) {
      if (order[node] === 0) {
        order[node] = low[node] = ++count;
        open.push(node);
      }
      const child = next[node]?.[cursor[node] as number];
      if (child !== undefined && order[child] === 0) trail.push(child);
      else if (child !== undefined) {
        if (component[child] === -1) low[node] = Math.min(low[node] as number, low[child] as number);
        cursor[node] = (cursor[node] as number) + 1;
      } else {
        trail.pop();
        while (low[node] === order[node] && component[node] === -1) component[open.pop() as number] = node;
      }
    }
  }
  return component;
}
