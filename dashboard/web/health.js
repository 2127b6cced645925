// What `hermes scope status` reports, and how the memory has grown.
import { useAnswer } from "./api.js";
import { counted, megabytes, shortDay } from "./format.js";
import { Growth } from "./growth.js";
import { Loaded, Panel, Prose } from "./parts.js";
import { Badge, Fragment, h } from "./sdk.js";

export function Health() {
  const days = useAnswer("days").data?.days;
  return h(Loaded, { answer: useAnswer("health") }, ({ findings, banks, notices }) => {
    const faults = findings.filter((finding) => finding.remedy).length;
    return h(
      Fragment,
      null,
      h(Rows, {
        title: "Checks",
        aside: faults ? counted(faults, "fault") : "All is well",
        items: findings,
        Row: Finding,
      }),
      days?.length > 0 && h(Growth, { days }),
      h(Rows, { title: "Banks", items: banks, Row: Bank }),
      h(Rows, { title: "Latest notices", items: notices, Row: Notice }),
    );
  });
}

const Rows = ({ items, Row, ...panel }) =>
  items.length > 0 &&
  h(
    Panel,
    panel,
    h(
      "ul",
      { className: "scope-rows" },
      items.map((item, key) => h(Row, { key, item })),
    ),
  );

const Line = ({ name, children }) =>
  h("li", { className: "scope-line" }, h("strong", null, name), h("div", null, children));

const Finding = ({ item: { subject, detail, remedy } }) =>
  h(
    Line,
    {
      name: h(
        Fragment,
        null,
        h(Badge, { tone: remedy ? "destructive" : "success" }, remedy ? "fault" : "ok"),
        subject,
      ),
    },
    h("p", { className: "scope-faint" }, h(Prose, { text: detail })),
    remedy && h("p", null, h(Prose, { text: remedy })),
  );

const Bank = ({ item }) =>
  h(
    Line,
    { name: item.name },
    h(
      "p",
      { className: "scope-faint" },
      item.error ??
        [
          counted(item.memories, "text"),
          counted(item.triples, "triple"),
          megabytes(item.bytes),
        ].join(" · "),
    ),
  );

const Notice = ({ item }) =>
  h(
    Line,
    { name: shortDay(item.at) },
    h("p", { className: "scope-faint" }, h(Prose, { text: item.text })),
  );
