// What a search finds, each with its reason.
import { useAnswer } from "./api.js";
import { memories } from "./format.js";
import { MemoryList } from "./memory.js";
import { Empty, Loaded, Panel, Unasked } from "./parts.js";
import { Fragment, h } from "./sdk.js";

export function Results({ text }) {
  return h(Loaded, { answer: useAnswer("search", { text }) }, (found) => {
    const groups = Object.entries({
      "Hermes would recall": found.results.filter((result) => result.shown),
      "Near misses": [...found.results.filter((result) => !result.shown), ...found.near_misses],
      "In other projects and sessions": found.elsewhere,
    }).filter(([, items]) => items.length);
    return h(
      Fragment,
      null,
      h(Unasked, { reasons: { ...found.failed, ...found.skipped } }),
      groups.map(([title, items]) =>
        h(
          Panel,
          { key: title, title, aside: memories(items.length) },
          h(MemoryList, { items, isDated: true }),
        ),
      ),
      !groups.length &&
        h(Empty, { title: "Nothing matches" }, "Try other words, or a time such as “last week”."),
    );
  });
}
