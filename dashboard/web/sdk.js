// All that the tab takes from Hermes.
const sdk = window.__HERMES_PLUGIN_SDK__;

export const { createContext, Fragment, useContext, useEffect, useRef, useState } = sdk.React;
export const { fetchJSON } = sdk;
export const { Input } = sdk.components;

// Text is only ever a child of an element, where React takes it for nothing but text.
export const h = sdk.React.createElement;

export const Button = (props) => h(sdk.components.Button, { type: "button", size: "sm", ...props });

export const Badge = (props) => h(sdk.components.Badge, { className: "scope-badge", ...props });

/** The profile that is chosen in the sidebar. Hermes tells it only through the address. */
export const chosenProfile = () => new URLSearchParams(location.search).get("profile") ?? "";
