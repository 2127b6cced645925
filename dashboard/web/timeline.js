// Every memory, newest first, under its day.
import { useAnswer, usePages, useSettled } from "./api.js";
import { Calendar } from "./calendar.js";
import { dayOf, folderName, longDay, memories } from "./format.js";
import { MemoryList } from "./memory.js";
import { Choice, Empty, Loaded, More, Panel, Prose } from "./parts.js";
import { Button, Fragment, Input, h, useState } from "./sdk.js";

const NO_FILTER = { kind: "", project: "", period: "" };
const KINDS = [
  ["", "All kinds"],
  ["turn", "Conversations"],
  ["saved", "Saved facts"],
  ["triple", "Triples"],
];
const FIRST_STEPS =
  "Each conversation with Hermes adds some. To bring in past conversations, " +
  "run `hermes scope import`. You can also save a fact under Profile.";

export function Timeline({ session, open }) {
  const [filter, setFilter] = useState(NO_FILTER);
  const period = useSettled(filter.period.trim(), 400);
  const chosen = { kind: filter.kind, project: filter.project, session: session?.session };
  const calendar = useAnswer("days", chosen).data;
  const pages = usePages("memories", "memories", { ...chosen, period });
  const isFiltered = Boolean(session || period || filter.kind || filter.project);
  const change = (name) => (value) => setFilter({ ...filter, [name]: value });
  const clear = () => {
    setFilter(NO_FILTER);
    open({ view: "Memories" });
  };
  if (!isFiltered && !pages.isLoading && pages.data?.items.length === 0) {
    return h(Empty, { title: "No memories yet" }, h(Prose, { text: FIRST_STEPS }));
  }
  const counts = new Map(calendar?.days.map(({ day, count }) => [day, count]));
  return h(
    Fragment,
    null,
    h(Filters, {
      filter,
      change,
      session,
      projects: calendar?.projects ?? [],
      clear: isFiltered && clear,
    }),
    calendar?.days.length > 0 &&
      !session &&
      h(Calendar, { days: calendar.days, chosen: filter.period, choose: change("period") }),
    h(Loaded, { answer: pages }, ({ items }) =>
      items.length
        ? [...byDay(items)].map(([day, ofDay]) =>
            h(
              Panel,
              {
                key: day,
                title: longDay(day),
                aside: counts.has(day) && memories(counts.get(day)),
              },
              h(MemoryList, { items: ofDay }),
            ),
          )
        : h(Empty, { title: "No such memories" }, "Clear the filters to see all of them."),
    ),
    h(More, { pages }),
  );
}

const Filters = ({ filter, change, session, projects, clear }) =>
  h(
    "div",
    { className: "scope-filters" },
    h(Choice, { label: "Kind", value: filter.kind, onChange: change("kind"), options: KINDS }),
    session
      ? h("span", { dir: "auto" }, `Session: ${session.title ?? session.session}`)
      : projects.length > 0 &&
          h(Choice, {
            label: "Project",
            value: filter.project,
            onChange: change("project"),
            options: [["", "All projects"], ...projects.map((path) => [path, folderName(path)])],
          }),
    h(Input, {
      "aria-label": "Period",
      placeholder: "When: last week, March…",
      value: filter.period,
      onChange: (event) => change("period")(event.target.value),
    }),
    clear && h(Button, { ghost: true, onClick: clear }, "Clear filters"),
  );

function byDay(items) {
  const days = new Map(items.map((item) => [dayOf(item.when), []]));
  for (const item of items) days.get(dayOf(item.when)).push(item);
  return days;
}
