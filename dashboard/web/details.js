// A memory that has been opened: all of its text, where it came from, and what can be done to it.
import { useAnswer } from "./api.js";
import { EditForm, ForgetForm } from "./changes.js";
import { shortDay } from "./format.js";
import { Loaded, Quote } from "./parts.js";
import { Button, Fragment, h, useState } from "./sdk.js";

export const Details = ({ id }) =>
  h(Loaded, { answer: useAnswer("show", { id }) }, (memory) => h(Whole, { id, memory }));

function Whole({ id, memory }) {
  const [{ doing, last }, setState] = useState({});
  const close = () => setState({ last: doing });
  if (doing === "Edit" || doing === "Edit reply") {
    const reply = doing === "Edit reply";
    return h(EditForm, { id, reply, before: reply ? memory.reply : memory.text, close });
  }
  const actions = [!memory.triple && "Edit", memory.reply && "Edit reply", "Forget"].filter(
    Boolean,
  );
  const source = [memory.title || memory.session, `bank ${memory.bank}`, `id ${memory.short_id}`];
  return h(
    Fragment,
    null,
    h(Quote, null, memory.text),
    memory.reply && h(Quote, { className: "scope-reply" }, memory.reply),
    memory.triple && h(History, { values: memory.history }),
    h(Quote, { className: "scope-faint" }, source.filter(Boolean).join(" · ")),
    doing
      ? h(ForgetForm, { id, close })
      : h(
          "div",
          { className: "scope-actions" },
          actions.map((name) =>
            h(
              Button,
              {
                key: name,
                outlined: true,
                autoFocus: name === last,
                onClick: () => setState({ doing: name }),
              },
              name,
            ),
          ),
        ),
  );
}

const History = ({ values }) =>
  h(
    "ol",
    { className: "scope-history", "aria-label": "History" },
    values.map((value) =>
      h(
        "li",
        { key: `${value.bank} ${value.id}` },
        h("bdi", null, value.triple[2]),
        h(
          "span",
          { className: "scope-faint" },
          value.ended
            ? `${shortDay(value.when)} to ${shortDay(value.ended)}`
            : `since ${shortDay(value.when)}`,
        ),
      ),
    ),
  );
