/* The operator's view of each cabinet's state, and the log of faults. */
import { get } from "./api.js";
import { badge, empty, fact, fill, html } from "./dom.js";
import { say, sayMoment, sayMoney, sayNumber } from "./words.js";

/**
 * @typedef {{screen: string, credits: number, free_play: boolean, price: number,
 *     currency: string | null, decimals: number, version: string, warnings: string[],
 *     free_bytes: number | null, celsius: number | null}} State
 * @typedef {{number: number, name: string, online: boolean, seen: number,
 *     state: State | null}} Cabinet
 * @typedef {{cabinet: string, time: number, text: string, mended: number | null}} Fault
 */

/** @param {Cabinet} cabinet */
function stateBadge({ online, state }) {
	const screen = state ? state.screen : "attract";

	if (!online)
		return badge("red", say("Away"));
	if (screen === "operator" || screen === "setup")
		return badge("blue", say("Operator"));
	return screen === "attract" ? badge("green", say("Ready")) : badge("gold", say("In play"));
}

/** @param {State} state @param {number} plays */
function factsOf(state, plays) {
	const price = state.price ? sayMoney(state.price, state) : "–";
	const space = typeof state.free_bytes === "number"
		? `${sayNumber(Math.round(state.free_bytes / 1e8) / 10)} GB` : "–";

	return html("dl", "facts",
		fact(say("Plays today"), sayNumber(plays)),
		fact(say("Credits left"), sayNumber(state.credits)),
		fact(say("Price"), state.free_play ? say("Free play") : price),
		fact(say("Free space"), space),
		fact(say("Temperature"), state.celsius ? `${Math.round(state.celsius)} °C` : "–"),
		fact(say("Version"), state.version));
}

/** @param {Cabinet} cabinet @param {import("./takings.js").Line[]} today its own lines */
function cabinetCard(cabinet, today) {
	const { state, online } = cabinet;
	const warnings = state && state.warnings || [];
	const money = today.filter(line => line.currency).map(line => sayMoney(line.takings, line));

	return html("section", online && warnings.length === 0 ? "card" : "card red",
		html("div", "heading", html("h2", { dir: "auto" }, cabinet.name), stateBadge(cabinet)),
		!online && html("p", "warning",
			Boolean(cabinet.seen) && html("strong", "", say("Last seen: %s", sayMoment(cabinet.seen))),
			say("Check its power and its network cable. It catches up by itself.")),
		money.length > 0 && html("dl", "facts total", fact(say("Today"), money.join(" + "))),
		state && factsOf(state, today.reduce((sum, line) => sum + line.plays, 0)),
		...warnings.map(text => html("p", "warning", text)),
		online && warnings.length === 0 && html("p", "all-well", say("All is well.")));
}

/** @param {Fault} fault */
function faultItem(fault) {
	return html("li", "item",
		html("div", "", html("p", "", fault.text),
			html("p", "note", html("bdi", "", fault.cabinet), ` · ${sayMoment(fault.time)}`)),
		Boolean(fault.mended) && badge("green", say("Mended")));
}

/** @returns {import("./forms.js").Panel} */
export function cabinetsPanel() {
	const cards = html("div", "columns"), log = html("div", { id: "faults" });

	async function refresh() {
		const { today } = await get("info");
		/** @type {[Cabinet[], Fault[], import("./takings.js").Takings]} */
		const [cabinets, faults, takings] = await Promise.all([get("operator/cabinets"),
			get("operator/faults"), get("operator/takings", { from: today, to: today })]);

		fill(cards, ...cabinets.map(cabinet =>
			cabinetCard(cabinet, takings.cabinets.filter(line => line.number === cabinet.number))),
		cabinets.length === 0 && html("section", "card", empty(say("No cabinets yet"),
			say("Give each cabinet the same broker and venue in net.conf."))));
		fill(log, faults.length > 0 ? html("ul", "rows", ...faults.map(faultItem))
			: empty(say("No faults"), say("All is well.")));
	}

	const element = html("div", "stack", cards,
		html("section", "card pink", html("h2", "", say("Faults")), log));

	return { element, refresh, live: true };
}
