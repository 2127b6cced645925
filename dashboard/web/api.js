// Requests, and the hooks that keep their answers.
import { createContext, fetchJSON, useContext, useEffect, useRef, useState } from "./sdk.js";

/** Whose memory is shown: `profile` and `principal`. `changed(note)` has all of it read again. */
export const Subject = createContext(null);

export function useAsk() {
  const { profile, principal } = useContext(Subject);
  return (name, values = {}) =>
    fetchJSON(`/api/plugins/scope/${name}?${new URLSearchParams({ profile })}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ principal, ...values }),
    }).catch((error) => Promise.reject(new Error(explain(error))));
}

/** The answer to a request. The last one stays until the next arrives, and late ones are dropped. */
export function useAnswer(name, values = {}) {
  const ask = useAsk();
  return useLoaded(JSON.stringify([name, values]), () => ask(name, values));
}

/** Like `useAnswer`, with the `field` of several pages joined. `more` is set if there is another. */
export function usePages(name, field, values = {}) {
  const ask = useAsk();
  const { version } = useContext(Subject);
  const key = JSON.stringify([name, values]);
  const [wanted, setWanted] = useState({ key, pages: 1 });
  if (wanted.key !== key) setWanted({ key, pages: 1 });
  const pages = wanted.key === key ? wanted.pages : 1;
  const kept = useRef({});
  const answer = useLoaded(`${key} ${pages}`, async () => {
    const stamp = `${key} ${version}`;
    const read = kept.current.stamp === stamp ? [...kept.current.read] : [];
    while (read.length < pages && read.at(-1)?.next_offset !== null) {
      read.push(await ask(name, { ...values, offset: read.at(-1)?.next_offset }));
    }
    kept.current = { stamp, read };
    return {
      items: read.flatMap((page) => page[field]),
      hasMore: read.at(-1).next_offset !== null,
    };
  });
  const more = () => answer.isLoading || setWanted({ key, pages: pages + 1 });
  return { ...answer, more: answer.data?.hasMore ? more : null };
}

/** Runs what a person asked for, one thing at a time, and keeps its error. */
export function useAction() {
  const [state, setState] = useState({});
  const run = async (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ error: error.message });
    }
  };
  return { ...state, run };
}

/** A value, once it has stopped changing. */
export function useSettled(value, delay) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function useLoaded(key, load) {
  const { version } = useContext(Subject);
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState({});
  const stamp = `${key} ${version} ${attempt}`;
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setState({ stamp, data }),
      (error) => isWanted && setState({ stamp, error: error.message }),
    );
    return () => (isWanted = false);
  }, [stamp]);
  return { ...state, isLoading: state.stamp !== stamp, retry: () => setAttempt(attempt + 1) };
}

/** Hermes throws "STATUS: BODY" for an answer that is an error. */
function explain(error) {
  const [, status, body] = /^(\d{3}): (.*)$/s.exec(error.message) ?? [];
  if (!status) return "The dashboard does not answer. Check that it is still running.";
  if (status === "404" || status === "405")
    return "Restart the dashboard to finish adding this tab.";
  try {
    const { detail } = JSON.parse(body);
    if (typeof detail === "string") return detail[0].toUpperCase() + detail.slice(1);
  } catch {
    // It is not one of ours.
  }
  return `Something went wrong (${status}). Hermes' log has the details.`;
}
