// Hermes loads this as a classic script, and wants the tab registered by the time that it ends.
// The rest is modules, which are fetched when the tab is first opened.
(() => {
  const { React } = window.__HERMES_PLUGIN_SDK__;
  const app = new URL("app.js", document.currentScript.src);
  const Failed = () =>
    React.createElement("p", { role: "alert" }, "The Memory tab did not load. Reload the page.");
  const App = React.lazy(() => import(app).catch(() => ({ default: Failed })));
  window.__HERMES_PLUGINS__.register("scope", () =>
    React.createElement(React.Suspense, null, React.createElement(App)),
  );
})();
