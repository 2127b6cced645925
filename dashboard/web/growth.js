// The number of memories over time.
import { dayNumber, memories, shortDay } from "./format.js";
import { Panel } from "./parts.js";
import { h } from "./sdk.js";

export function Growth({ days }) {
  const [first, last] = [days[0], days.at(-1)];
  const width = dayNumber(last.day) - dayNumber(first.day) + 1;
  // The drawing's units are days and memories. The total steps up at the start of each day.
  const steps = days.map(({ day, total }) => `H${dayNumber(day) - dayNumber(first.day)}V${-total}`);
  const line = `M0 0${steps.join("")}H${width}`;
  return h(
    Panel,
    { title: "Growth", aside: memories(last.total) },
    h(
      "figure",
      { className: "scope-growth" },
      h(
        "svg",
        {
          viewBox: `0 ${-last.total} ${width} ${last.total}`,
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": `From ${memories(first.total)} on ${shortDay(first.day)} to ${memories(last.total)} on ${shortDay(last.day)}`,
        },
        h("path", { className: "scope-area", d: `${line}V0Z` }),
        h("path", { className: "scope-curve", d: line }),
      ),
      h(
        "figcaption",
        null,
        h("span", null, shortDay(first.day)),
        h("span", null, shortDay(last.day)),
      ),
    ),
  );
}
