import type { NodeDefinition, NodeFlags, Result, Tags, TypeTag } from "../../src/graph/index.ts";
import type { Flow } from "./flow/index.ts";

type Run<Types extends Flow.GameTypes, Input, Outcomes extends Tags> = (
  ctx: Flow.NodeContext<Types["player"], Types["session"], Input, Outcomes>,
) => Result<keyof Outcomes & string> | Promise<Result<keyof Outcomes & string>>;

/** `defineNode`, typed by a game's state. A node that is no rest node needs a `run`. */
export type DefineNode<Types extends Flow.GameTypes> = <Outcomes extends Tags, Input = void>(
  spec: NodeFlags & {
    input?: TypeTag<Input>;
    outcomes: Outcomes;
    inbox?: readonly NoInfer<keyof Outcomes & string>[];
    run?: NoInfer<Run<Types, Input, Outcomes>>;
  } & ({ rest: true } | { run: object }),
) => NodeDefinition<Input, Outcomes>;

export function nodeDefiner<Types extends Flow.GameTypes>(): DefineNode<Types> {
  return (spec) => Object.freeze({ ...spec, kind: "node" }) as never;
}
