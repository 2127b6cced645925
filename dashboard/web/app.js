// The tab: whose memory it shows, and which view of it.
import { Subject, useAnswer } from "./api.js";
import { Health } from "./health.js";
import { Memories } from "./memories.js";
import { Choice, Problem, moveFocus } from "./parts.js";
import { Profile } from "./profile.js";
import { chosenProfile, h, useEffect, useRef, useState } from "./sdk.js";
import { Sessions } from "./sessions.js";

const OWNER = "owner";
const VIEWS = { Memories, Profile, Sessions, Health };
const INACTIVE =
  "This profile uses another memory provider, so nothing new is stored here. " +
  "To switch, run `hermes memory setup scope`.";

export default function App() {
  const [profile, setProfile] = useState(null);
  const [principal, setPrincipal] = useState(OWNER);
  const [{ version, note }, setChange] = useState({ version: 0 });
  const status = useRef();
  // Hermes mounts the tab afresh for each profile, and only then changes the address.
  useEffect(() => {
    const timer = setTimeout(() => setProfile(chosenProfile()));
    return () => clearTimeout(timer);
  }, []);
  // What had the focus may be about to go. The note stays until the focus moves on.
  useEffect(() => {
    if (version) status.current.focus({ preventScroll: true });
  }, [version]);
  if (profile === null) return null;
  const changed = (text) => setChange((last) => ({ version: last.version + 1, note: text }));
  const dismiss = () => setChange({ version });
  return h(
    Subject.Provider,
    { value: { profile, principal, version, changed } },
    h(
      "div",
      { className: "scope scope-stack" },
      h(
        "p",
        { ref: status, className: "scope-note", role: "status", tabIndex: -1, onBlur: dismiss },
        note,
      ),
      h(Views, { principal, setPrincipal }),
    ),
  );
}

function Views({ principal, setPrincipal }) {
  const [{ view, session }, open] = useState({ view: "Memories" });
  const people = useAnswer("people").data;
  const choose = (chosen) => {
    setPrincipal(chosen);
    open({ view });
  };
  return [
    h(
      "div",
      { key: "bar", className: "scope-bar" },
      h(Tabs, { view, open }),
      people?.others.length > 0 && h(People, { others: people.others, principal, choose }),
    ),
    people?.is_active === false && h(Problem, { key: "inactive", text: INACTIVE }),
    // With its key, nothing of one person stays on the screen while another's is loading.
    h(
      "div",
      { key: `of ${principal}`, role: "tabpanel", "aria-label": view, className: "scope-stack" },
      h(VIEWS[view], { session, open }),
    ),
  ];
}

const Tabs = ({ view, open }) =>
  h(
    "div",
    { role: "tablist", "aria-label": "Memory", onKeyDown: (event) => moveFocus(event)?.click() },
    Object.keys(VIEWS).map((name) =>
      h(
        "button",
        {
          key: name,
          role: "tab",
          "aria-selected": name === view,
          tabIndex: name === view ? 0 : -1,
          onClick: () => open({ view: name }),
        },
        name,
      ),
    ),
  );

const People = ({ others, principal, choose }) =>
  h(Choice, {
    label: "Whose memory",
    value: principal,
    onChange: choose,
    options: [
      [OWNER, "Your memory"],
      // People choose their own names, so the account comes first.
      ...others.map((who) => [who.principal, [who.account, who.name].filter(Boolean).join(" · ")]),
    ],
  });
