// The first view: a search box, over the timeline or over what it finds.
import { useSettled } from "./api.js";
import { Results } from "./results.js";
import { Fragment, Input, h, useState } from "./sdk.js";
import { Timeline } from "./timeline.js";

export function Memories({ session, open }) {
  const [typed, setTyped] = useState("");
  const text = useSettled(typed.trim(), 200);
  return h(
    Fragment,
    null,
    h(Input, {
      type: "search",
      className: "scope-search",
      "aria-label": "Search memories",
      placeholder: "Search, as you would ask Hermes",
      value: typed,
      onChange: (event) => setTyped(event.target.value),
    }),
    text ? h(Results, { text }) : h(Timeline, { session, open }),
  );
}
