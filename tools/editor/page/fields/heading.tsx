/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { Subject } from "../../protocol.ts";
import { Form, Row } from "../dialog.tsx";
import { Linked, PlaceLink } from "../links.tsx";
import { useEditor } from "../session.ts";
import { idTyped } from "./snippets.ts";
import type { Table } from "./use-table.ts";

type Props = {
  title: string;
  place: string | undefined;
  problem?: Table["problem"];
  /** What Rename and Delete act on. */
  subject?: Subject | undefined;
  renamed?: ((id: string) => void) | undefined;
  remove?: (() => void) | undefined;
};

/** The top of an inspector: what it shows, where that is written, and Rename and Delete. */
export function Heading({ title, place, problem, subject, renamed, remove }: Props): VNode {
  const { prompt, change, attempt } = useEditor();
  const rename = (subject: Subject): unknown =>
    prompt(`Rename ${subject.id}`, (close) => (
      <Form
        action="Rename"
        submit={async (value) => {
          const to = idTyped(value("id"));
          if (to !== subject.id) await change("rename", { ...subject, to });
          close();
          renamed?.(to);
        }}
      >
        <Row label="New id">
          <input
            name="id"
            required
            spellcheck={false}
            defaultValue={subject.id}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Row>
        <p class="dim">
          The id changes in all of the game's code, and older saves go on working. Players never see it.
        </p>
      </Form>
    ));
  const erase = remove ?? (subject && (() => attempt(() => change("remove", subject))));
  return (
    <div class="heading">
      <h2 class="title grow clip" title={title}>
        {title}
      </h2>
      {subject && renamed && (
        <button type="button" class="quiet" onClick={() => rename(subject)}>
          Rename
        </button>
      )}
      {erase && (
        <button type="button" class="quiet" onClick={erase}>
          Delete
        </button>
      )}
      <p>
        <PlaceLink place={place} />
      </p>
      {problem && (
        <p class="note">
          <Linked text={problem} />
        </p>
      )}
    </div>
  );
}
