// Editing and forgetting. Each shows what would go before anything does.
import { Subject, useAction, useAnswer, useAsk } from "./api.js";
import { counted } from "./format.js";
import { Loaded, Problem, Quote, Unasked } from "./parts.js";
import { Button, Fragment, h, useContext, useState } from "./sdk.js";

export const REDACTED = "What looked like a credential was left out.";
const MOST_SHOWN = 50;

export function EditForm({ id, reply, before, close }) {
  const { changed } = useContext(Subject);
  const [ask, action] = [useAsk(), useAction()];
  const [text, setText] = useState(before);
  const [preview, setPreview] = useState(null);
  const isPreviewed = preview?.typed === text;
  const save = async () => {
    if (!isPreviewed) {
      const plan = await ask("edit", { id, text, reply });
      if (plan.also_removed.length) return setPreview({ ...plan, typed: text });
    }
    const done = await ask("edit", { id, text, reply, apply: true });
    close();
    changed(["Saved.", done.redacted ? REDACTED : "", ...done.notes].join(" "));
  };
  return h(
    Fragment,
    null,
    h("textarea", {
      "aria-label": "Text",
      dir: "auto",
      rows: 4,
      autoFocus: true,
      value: text,
      onChange: (event) => setText(event.target.value),
    }),
    isPreviewed &&
      h(Removals, { title: "The old words will also go from:", excerpts: preview.also_removed }),
    h(Problem, { text: action.error }),
    h(
      "div",
      { className: "scope-actions" },
      h(
        Button,
        { disabled: !text.trim() || text === before, onClick: () => action.run(save) },
        isPreviewed ? "Save and remove these" : "Save",
      ),
      h(Button, { ghost: true, onClick: close }, "Cancel"),
    ),
  );
}

export function ForgetForm({ id, close }) {
  const { changed } = useContext(Subject);
  const [ask, action] = [useAsk(), useAction()];
  const preview = useAnswer("forget", { id });
  const forget = async () => {
    const done = await ask("forget", { id, apply: true });
    close();
    changed([`Forgot ${counted(done.removed.length, "passage")}.`, ...done.notes].join(" "));
  };
  return h(
    Fragment,
    null,
    h(Loaded, { answer: preview }, ({ removed, unasked }) => [
      removed.length
        ? h(Removals, { key: "removed", title: "This will go for good:", excerpts: removed })
        : h(Problem, {
            key: "none",
            text: "It cannot be forgotten by its id. Run `hermes scope forget` with its words.",
          }),
      h(Unasked, { key: "unasked", reasons: unasked }),
    ]),
    h(Problem, { text: action.error }),
    h(
      "div",
      { className: "scope-actions" },
      h(Button, { outlined: true, autoFocus: true, onClick: close }, "Keep it"),
      preview.data?.removed.length > 0 &&
        h(
          Button,
          { destructive: true, onClick: () => action.run(forget) },
          action.isBusy ? "Forgetting…" : "Forget for good",
        ),
    ),
  );
}

const Removals = ({ title, excerpts }) =>
  h(
    "section",
    { className: "scope-removals", "aria-label": "Preview", "aria-live": "polite" },
    h("h4", null, title),
    excerpts
      .slice(0, MOST_SHOWN)
      .map(({ kind, text }, n) =>
        h(Quote, { key: n }, h("span", { className: "scope-faint" }, `${kind}: `), text),
      ),
    excerpts.length > MOST_SHOWN &&
      h("p", null, `and ${(excerpts.length - MOST_SHOWN).toLocaleString()} more`),
  );
