/* The operator's takings for a range of dates: totals, charts, tables and the CSV. */
import { codeOf, get, withQuery } from "./api.js";
import { barChart } from "./chart.js";
import { chips, empty, fact, fill, html } from "./dom.js";
import { askForRefresh, field, offer, sayRefusal, table } from "./forms.js";
import { say, sayLocal, sayMoney, sayNumber } from "./words.js";

/**
 * @typedef {{date: string, cabinet: string, number: number, currency: string | null,
 *     decimals: number, takings: number, cashless_takings: number, coins: number,
 *     unvalued_coins: number, plays: number, service_credits: number}} Line
 * @typedef {{from: string, to: string, days: Line[], cabinets: Line[], totals: Line[]}} Takings
 */

const DAY_MS = 24 * 60 * 60 * 1000;
const DAY_BARS_MAX = 92; // A longer range has a bar for each month.
const DAYS_CHARTED_MAX = 3660; // A year that is half typed, such as 0020, must not hang the page.

/** @param {string} date @param {number} days */
function addDays(date, days) {
	return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * @param {string} today
 * @returns {Record<string, {label: string, from: string, to: string}>}
 */
function presetsOn(today) {
	const first = `${today.slice(0, 8)}01`, before = addDays(first, -1);
	/** @param {number} days */
	const last = days => ({ label: say("Last %d days", days), from: addDays(today, 1 - days), to: today });

	return {
		last7: last(7),
		last30: last(30),
		thisMonth: { label: say("This month"), from: first, to: today },
		lastMonth: { label: say("Last month"), from: `${before.slice(0, 8)}01`, to: before },
		last365: last(365),
	};
}

/**
 * A day or a month without a line has an empty bar.
 * @param {Takings} takings @param {(line: Line) => number[]} partsOf
 */
function barsOf({ from, to, days }, partsOf) {
	const count = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
	const monthly = count > DAY_BARS_MAX, keyLength = monthly ? "2026-12".length : from.length;
	/** @type {Map<string, import("./chart.js").Bar>} */
	const bars = new Map();

	for (let day = Math.max(count - DAYS_CHARTED_MAX, 0); day < count; day++) {
		const date = addDays(from, day), key = date.slice(0, keyLength);

		if (!bars.has(key))
			bars.set(key, {
				label: sayLocal(date, monthly ? { month: "short", year: "numeric" } : undefined),
				parts: [],
			});
	}
	for (const line of days) {
		const bar = bars.get(line.date.slice(0, keyLength));

		if (bar)
			partsOf(line).forEach((part, i) => (bar.parts[i] = (bar.parts[i] || 0) + part));
	}
	return Array.from(bars.values());
}

/** @param {Takings} takings @param {Line} total of one currency */
function moneyChart(takings, total) {
	const bars = barsOf(takings, line => line.currency === total.currency
		? [line.takings - line.cashless_takings, line.cashless_takings] : []);

	return barChart(say("Takings"), [say("Coins"), say("Cashless sales")], bars,
		value => sayMoney(value, total));
}

/** @param {string} heading @param {Line[]} lines @param {(line: Line) => string} nameOf */
function linesCard(heading, lines, nameOf) {
	return html("section", "card", table([heading, say("Takings"), say("Coins"), say("Plays")],
		lines.map(line => [nameOf(line), line.currency ? sayMoney(line.takings, line) : "–",
			sayNumber(line.coins), sayNumber(line.plays)])));
}

/** @param {Takings} takings */
function reportOf(takings) {
	const { totals, cabinets, days } = takings;
	const valued = totals.filter(total => total.currency);
	/** @param {"coins" | "plays" | "service_credits" | "unvalued_coins"} name */
	const sum = name => totals.reduce((all, total) => all + total[name], 0);

	if (sum("coins") + sum("plays") === 0 && valued.every(total => total.takings === 0))
		return [html("section", "card", empty(say("Nothing in these days"), say("Choose other dates.")))];
	return [
		html("section", "card gold",
			valued.length > 0 && html("dl", "facts total",
				...valued.map(total => fact(say("Takings"), sayMoney(total.takings, total)))),
			html("dl", "facts", fact(say("Coins"), sayNumber(sum("coins"))),
				fact(say("Plays"), sayNumber(sum("plays"))),
				fact(say("Service credits"), sayNumber(sum("service_credits")))),
			sum("unvalued_coins") > 0 && html("p", "warning",
				say("To count in money, set the currency and the coin value under Price."))),
		html("div", "columns",
			...valued.filter(total => total.takings > 0)
				.map(total => html("section", "card gold", moneyChart(takings, total))),
			html("section", "card pink",
				barChart(say("Plays"), [], barsOf(takings, line => [line.plays]), sayNumber))),
		html("div", "columns",
			cabinets.length > 1 && linesCard(say("Cabinet"), cabinets, line => line.cabinet),
			linesCard(say("Day"), days.slice().sort((a, b) => b.date.localeCompare(a.date)),
				line => sayLocal(line.date, { weekday: "short", day: "numeric", month: "short" }))),
	];
}

/** @returns {import("./forms.js").Panel} */
export function takingsPanel() {
	let preset = "last30"; // It is "" once the operator has typed a date.
	/** @param {string} name */
	const choose = name => {
		preset = name;
		askForRefresh();
	};
	const from = html("input", { type: "date", name: "from", change: () => choose("") });
	const to = html("input", { type: "date", name: "to", change: () => choose("") });
	const cabinet = html("select", { name: "cabinet", change: askForRefresh });
	const csv = html("a", { id: "csv", class: "button main", download: "" }, say("Download CSV"));
	const presetChips = html("div", "chips scrolling"), report = html("div", "stack");

	/**
	 * A preset moves on with the day, on a page that is left open.
	 * @param {string} today
	 */
	function showPresets(today) {
		const presets = presetsOn(today), range = presets[preset];

		if (range && (from.value !== range.from || to.value !== range.to))
			[from.value, to.value] = [range.from, range.to];
		fill(presetChips,
			...chips(Object.entries(presets).map(([name, { label }]) => [name, label]), preset, choose));
	}

	async function refresh() {
		/** @type {[import("./api.js").Info, import("./cabinets.js").Cabinet[]]} */
		const [{ today }, cabinets] = await Promise.all([get("info"), get("operator/cabinets")]);

		showPresets(today);

		const query = { from: from.value, to: to.value, cabinet: cabinet.value };

		offer(cabinet, [["", say("All")], ...cabinets.map(one => [String(one.number), one.name])]);
		csv.href = withQuery("/api/operator/takings.csv", query);
		try {
			fill(report, ...reportOf(await get("operator/takings", query)));
		} catch (error) {
			if (codeOf(error) !== "bad-argument")
				throw error;
			fill(report, html("section", "card red", empty(say("Choose other dates."), sayRefusal(error))));
		}
	}

	const element = html("div", "stack",
		html("section", "card", presetChips, html("div", "fields", field(say("From"), from),
			field(say("To"), to), field(say("Cabinet"), cabinet), csv)),
		report);

	return { element, refresh, live: true };
}
