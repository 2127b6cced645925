// The small pieces that every view uses.
import { Button, Fragment, h } from "./sdk.js";

export const Panel = ({ title, aside, children }) =>
  h(
    "section",
    { className: "scope-panel", "aria-label": title },
    h("header", null, h("h3", null, title), aside && h("span", null, aside)),
    children,
  );

export const Empty = ({ title, children }) =>
  h("div", { className: "scope-empty" }, h("h3", null, title), h("p", null, children));

export const Problem = ({ text, retry }) =>
  text
    ? h(
        "div",
        { className: "scope-problem", role: "alert" },
        h("p", null, h(Prose, { text })),
        retry && h(Button, { outlined: true, onClick: retry }, "Try again"),
      )
    : null;

/** One of our own messages, with its `commands` set off. Never a stored text. */
export const Prose = ({ text }) =>
  h(Fragment, null, ...text.split("`").map((part, n) => (n % 2 ? h("code", null, part) : part)));

/** A stored text. */
export const Quote = ({ className = "", children }) =>
  h("p", { className: `scope-quote ${className}`, dir: "auto" }, children);

/** The back ends that could not be asked, each with the reason. */
export const Unasked = ({ reasons }) =>
  Object.entries(reasons).map(([name, reason]) =>
    h(Problem, { key: name, text: `${name} was not asked: ${reason}` }),
  );

/** Shows `children(data)` once there is an answer, and until then why not. */
export function Loaded({ answer, children }) {
  if (answer.error && !answer.isLoading) {
    return h(Problem, { text: answer.error, retry: answer.retry });
  }
  if (!answer.data) return h("p", { className: "scope-loading" }, "Loading…");
  return h(
    "div",
    { className: "scope-stack", "aria-busy": answer.isLoading },
    children(answer.data),
  );
}

export const More = ({ pages }) =>
  pages.more &&
  h(
    "div",
    { className: "scope-more" },
    h(Button, { outlined: true, onClick: pages.more }, "Show older"),
  );

export const Choice = ({ label, value, onChange, options }) =>
  h(
    "select",
    { "aria-label": label, value, onChange: (event) => onChange(event.target.value) },
    options.map(([key, text]) => h("option", { key, value: key }, text)),
  );

/** Lets the arrow keys move among a group's buttons, so that the group is one stop for Tab. */
export function moveFocus(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const places = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1 };
  const place = { ...places, Home: 0, End: -1 }[event.key];
  if (place === undefined) return null;
  event.preventDefault();
  const button = buttons.at(place % buttons.length);
  button.focus();
  return button;
}
