/* Phrases, numbers and dates in the cabinet's language. */

/** @type {Map<string, string>} */
let phrases = new Map();
let locale = "en";

/**
 * A language without a catalogue here, such as an owner's own, gives English.
 * @param {string} code such as de or pt_PT
 */
export async function useLanguage(code) {
	const [language] = code.split(/[_-]/);

	if (language === "en")
		return;

	const answer = await fetch(`/static/${encodeURIComponent(language)}.json`);

	if (answer.status === 404)
		return;
	if (!answer.ok)
		throw new Error(answer.statusText);
	phrases = new Map(Object.entries(await answer.json()));
	locale = document.documentElement.lang = language;
}

/**
 * For what the cabinet names: a mode, a stage, a setting. An owner's own text comes back as it is.
 * @param {string} english
 */
export function translate(english) {
	return phrases.get(english) || english;
}

/**
 * Translates, and fills in printf's %s and %d. web/languages/update collects these calls.
 * @param {string} english @param {(string | number)[]} values
 */
export function say(english, ...values) {
	let next = 0;

	return translate(english).replace(/%(?:(\d)\$)?(0\d)?[sd]/g, (_, place, width) =>
		String(values[place ? place - 1 : next++]).padStart(Number(width || 0), "0"));
}

/** @param {number} number */
export function sayNumber(number) {
	return number.toLocaleString(locale);
}

/** @param {number} ticks @param {boolean} [exact] with hundredths */
export function sayTicks(ticks, exact) {
	const minutes = Math.floor(ticks / 3600), seconds = Math.floor(ticks / 60) % 60;

	return exact ? say("%d:%02d.%02d", minutes, seconds, Math.floor(ticks % 60 * 100 / 60))
		: say("%d:%02d", minutes, seconds);
}

/** @param {number} minor @param {{currency: string | null, decimals: number}} money */
export function sayMoney(minor, { currency, decimals }) {
	const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };

	return (minor / 10 ** decimals).toLocaleString(
		locale, currency ? { style: "currency", currency, ...digits } : digits);
}

/** @param {number} time a Unix time */
export function sayMoment(time) {
	return new Date(time * 1000).toLocaleString(
		locale, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

/**
 * The cabinet's wall clock is shown as it stands, whatever the reader's time zone.
 * @param {string} local as 2026-12-03 or 2026-12-03 19:00
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function sayLocal(local, parts) {
	const [date, time] = local.split(" ");
	/** @type {Intl.DateTimeFormatOptions} */
	const clock = time ? { weekday: "short", hour: "numeric", minute: "2-digit" } : {};

	return new Date(`${date}T${time || "00:00"}Z`).toLocaleString(
		locale, { timeZone: "UTC", ...(parts || { day: "numeric", month: "short", ...clock }) });
}
