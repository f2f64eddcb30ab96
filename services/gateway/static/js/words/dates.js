// Dates as the API writes them, YYYY-MM-DD, which belong to no time zone.

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function spellDate(date, style = { day: "numeric", month: "long", year: "numeric" }) {
  const english = navigator.languages.find((tag) => tag.startsWith("en-")) ?? "en-GB";
  const locale = /^en-[A-Z]{2}$/.test(english) ? english : "en-GB";
  return new Date(date).toLocaleDateString(locale, { ...style, timeZone: "UTC" });
}
