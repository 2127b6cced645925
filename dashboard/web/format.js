// Times arrive in Hermes' zone, and are shown as they are rather than in the browser's.
const DAY = 86_400_000;

export const dayOf = (when) => when?.slice(0, 10) ?? "";
export const clockOf = (when) => when?.slice(11, 16) ?? "";

/** Days since 1970, and back. */
export const dayNumber = (day) => Date.parse(day) / DAY;
export const dayAt = (number) => new Date(number * DAY).toISOString().slice(0, 10);

const written = (options) => {
  const format = new Intl.DateTimeFormat(undefined, { timeZone: "UTC", ...options });
  return (when) => (when ? format.format(Date.parse(dayOf(when))) : "Undated");
};
export const longDay = written({ dateStyle: "full" });
export const shortDay = written({ dateStyle: "medium" });
export const month = written({ month: "short" });

export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;
export const memories = (count) => counted(count, "memory", "memories");

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const folderName = (path) => path.split(/[\\/]/).findLast(Boolean) ?? path;
