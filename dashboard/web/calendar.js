// The latest year of memories, a square for each day. Choosing one shows that day.
import { dayAt, dayNumber, memories, month, shortDay } from "./format.js";
import { Panel, moveFocus } from "./parts.js";
import { h, useEffect, useRef } from "./sdk.js";

const WEEKS = 53;
const THURSDAY = 3; // Day 0 was one, and weeks start on Monday.

export function Calendar({ days, chosen, choose }) {
  const scroller = useRef();
  const latest = days.at(-1);
  useEffect(() => {
    scroller.current.scrollLeft = scroller.current.scrollWidth;
  }, [latest.day]);
  const end = dayNumber(latest.day);
  const start = end - ((end + THURSDAY) % 7) - 7 * (WEEKS - 1);
  const counts = new Map(
    days.filter(({ day }) => dayNumber(day) >= start).map((d) => [d.day, d.count]),
  );
  const most = Math.max(...counts.values());
  const tabStop = counts.has(chosen) ? chosen : latest.day;

  const square = (day) => {
    if (!counts.has(day)) return h("span", { key: day });
    const label = `${shortDay(day)}: ${memories(counts.get(day))}`;
    return h("button", {
      key: day,
      title: label,
      "aria-label": label,
      "aria-pressed": day === chosen,
      tabIndex: day === tabStop ? 0 : -1,
      style: { "--share": `${25 + 75 * Math.sqrt(counts.get(day) / most)}%` },
      onClick: () => choose(day === chosen ? "" : day),
    });
  };
  const week = (_, n) => {
    const monday = start + 7 * n;
    const dates = Array.from({ length: Math.min(7, end - monday + 1) }, (_, d) =>
      dayAt(monday + d),
    );
    const opensMonth = Number(dates[0].slice(8)) <= 7 && n < WEEKS - 1;
    return h(
      "div",
      { key: monday },
      h("small", { "aria-hidden": true }, opensMonth && month(dates[0])),
      dates.map(square),
    );
  };
  return h(
    Panel,
    { title: "Timeline", aside: `${memories(latest.total)} since ${shortDay(days[0].day)}` },
    h(
      "div",
      { ref: scroller, className: "scope-calendar", role: "group", onKeyDown: moveFocus },
      Array.from({ length: WEEKS }, week),
    ),
  );
}
