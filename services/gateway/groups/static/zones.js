// Choosing a time zone.

/**
 * @param {HTMLSelectElement} select
 * @param {string} chosen
 */
export function offerZones(select, chosen) {
  const zones = [...new Set([chosen, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = zones.map((zone) => new Option(zone.replaceAll("_", " "), zone));
  select.replaceChildren(...options);
  select.translate = false;
  select.value = chosen;
}
