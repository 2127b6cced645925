// What every conversation is told about a person, and a way to add to it.
import { Subject, useAction, useAnswer, useAsk } from "./api.js";
import { REDACTED } from "./changes.js";
import { MemoryList } from "./memory.js";
import { Empty, Loaded, Panel, Problem, Unasked } from "./parts.js";
import { Button, Fragment, Input, h, useContext, useState } from "./sdk.js";

export const Profile = () =>
  h(
    Fragment,
    null,
    h(RememberForm),
    h(Loaded, { answer: useAnswer("profile") }, ({ lines, failed }) =>
      h(
        Fragment,
        null,
        h(Unasked, { reasons: failed }),
        lines.length
          ? h(
              Panel,
              { title: "Every conversation starts with this" },
              h(MemoryList, { items: lines, isDated: true }),
            )
          : h(
              Empty,
              { title: "No profile yet" },
              "It is made of saved facts, and of what people say about themselves.",
            ),
      ),
    ),
  );

function RememberForm() {
  const { changed } = useContext(Subject);
  const [ask, action] = [useAsk(), useAction()];
  const [text, setText] = useState("");
  const onSubmit = (event) => {
    event.preventDefault();
    action.run(async () => {
      const saved = await ask("remember", { text });
      setText("");
      const waits = saved.pending ? `It waits until ${saved.backend} has taken it.` : "";
      changed(["Saved.", saved.redacted ? REDACTED : "", waits].join(" "));
    });
  };
  return h(
    Fragment,
    null,
    h(
      "form",
      { className: "scope-remember", onSubmit },
      h(Input, {
        "aria-label": "A fact to remember",
        placeholder: "A fact to remember",
        value: text,
        onChange: (event) => setText(event.target.value),
      }),
      h(Button, { type: "submit", disabled: !text.trim() }, "Remember"),
    ),
    h(Problem, { text: action.error }),
  );
}
