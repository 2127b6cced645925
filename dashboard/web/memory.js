// One memory in a list, a search or the profile. It opens in place.
import { Details } from "./details.js";
import { clockOf, dayOf, folderName, shortDay } from "./format.js";
import { Quote } from "./parts.js";
import { Badge, Button, Fragment, h, useRef, useState } from "./sdk.js";

// A listed memory has a kind. One that was recalled has a speaker, who may be a group's member.
const LABELS = { turn: "said", user: "said", assistant: "Hermes", fact: "triple" };

export const MemoryList = ({ items, isDated }) =>
  h(
    "ul",
    { className: "scope-rows" },
    // A profile may have several lines from one memory.
    items.map((item) => h(Memory, { key: `${item.bank} ${item.id} ${item.text}`, item, isDated })),
  );

function Memory({ item, isDated }) {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef();
  const kind = item.speaker || item.kind || item.backend;
  const time = isDated ? item.when && shortDay(item.when) : kind !== "triple" && clockOf(item.when);
  const onKeyDown = (event) => {
    if (event.key !== "Escape" || !isOpen) return;
    setOpen(false);
    toggle.current.focus();
  };
  return h(
    "li",
    { className: "scope-memory", onKeyDown },
    h(
      "div",
      { className: "scope-meta" },
      h(Badge, { tone: "secondary" }, Object.hasOwn(LABELS, kind) ? LABELS[kind] : kind),
      time && h("time", { dateTime: item.when }, time),
      item.project && h("span", { title: item.project }, folderName(item.project)),
      item.ended && h("span", null, `until ${shortDay(dayOf(item.ended))}`),
      item.id &&
        h(
          Button,
          { ref: toggle, ghost: true, "aria-expanded": isOpen, onClick: () => setOpen(!isOpen) },
          isOpen ? "Close" : "Open",
        ),
    ),
    isOpen ? h(Details, { id: `${item.id}@${item.bank}` }) : h(Summary, { item }),
  );
}

const Summary = ({ item }) =>
  h(
    Fragment,
    null,
    h(Quote, { className: "scope-clamped" }, item.text),
    item.reply && h(Quote, { className: "scope-clamped scope-reply" }, item.reply),
    item.earlier?.map((before, n) =>
      h(
        Quote,
        { key: n, className: "scope-clamped scope-faint" },
        `Earlier, ${shortDay(before.when)}: ${before.text}`,
      ),
    ),
    item.reason && h("p", { className: "scope-reason" }, `Why: ${item.reason}`),
  );
