// A person's sessions, each branch under the session that it came from.
import { usePages } from "./api.js";
import { counted, folderName, shortDay } from "./format.js";
import { Empty, Loaded, More, Panel } from "./parts.js";
import { Badge, Fragment, h } from "./sdk.js";

export function Sessions({ open }) {
  const pages = usePages("sessions", "sessions");
  const row = (session) => h(Session, { key: `${session.bank} ${session.session}`, session, open });
  return h(
    Fragment,
    null,
    h(Loaded, { answer: pages }, ({ items }) =>
      items.length
        ? h(Panel, { title: "Sessions" }, h("ul", { className: "scope-rows" }, items.map(row)))
        : h(
            Empty,
            { title: "No sessions yet" },
            "A session appears here once it has stored something.",
          ),
    ),
    h(More, { pages }),
  );
}

const Session = ({ session, open }) =>
  h(
    "li",
    {
      className: "scope-session",
      "aria-level": session.depth + 1,
      style: { "--depth": session.depth },
    },
    h(
      "button",
      { dir: "auto", onClick: () => open({ view: "Memories", session }) },
      session.title ?? session.session,
    ),
    h(
      "div",
      { className: "scope-meta" },
      h("time", { dateTime: session.started_at }, shortDay(session.started_at)),
      h("span", null, session.platform),
      session.project && h("span", { title: session.project }, folderName(session.project)),
      h("span", null, counted(session.turns, "turn")),
      session.pending > 0 && h(Badge, { tone: "warning" }, `${session.pending} pending`),
      session.set_aside > 0 && h(Badge, { tone: "destructive" }, `${session.set_aside} set aside`),
    ),
  );
