/* Results, tables and events, as every page shows them. */
import { badge, html } from "./dom.js";
import { say, sayLocal, sayMoment, sayNumber, sayTicks, translate } from "./words.js";

/** @typedef {import("./api.js").Contest} Contest */
/** @typedef {import("./api.js").Game} Game */
/** @typedef {import("./api.js").Result} Result */
/** @typedef {import("./api.js").Standing} Standing */

const LAST_LEVEL = 999;

/**
 * What the mode ranks by, in the cabinet's own form. A race that was not finished has no time.
 * @param {Result & {finished?: boolean}} result
 */
export function sayResult(result) {
	if (result.by_time && result.finished !== false)
		return sayTicks(result.ticks, true);
	if (!result.grade)
		return sayNumber(result.score);
	if (result.level >= LAST_LEVEL)
		return `${result.grade} · ${sayTicks(result.ticks)}`;
	return result.grade === "-" ? say("LV %d", result.level)
		: say("%s · LV %d", result.grade, result.level);
}

/**
 * @param {{id?: string, rank?: number, initials: string}} entry
 * @param {string} detail @param {string} result
 */
function row({ id, rank, initials }, detail, result) {
	return html("li", "", html(id ? "a" : "div",
		{ class: "row", href: id ? `/game/${id}` : null, "data-key": id || null },
		Boolean(rank) && html("span", `rank rank-${rank}`, String(rank)),
		html("span", "initials", initials),
		html("span", { class: "detail", dir: "auto" }, detail),
		html("span", "result", result)));
}

/** @param {Game[]} scores @param {boolean} several whether the venue has several cabinets */
export function scoreList(scores, several) {
	return html("ol", "rows", ...scores.map(score =>
		row(score, several ? score.cabinet : sayMoment(score.time), sayResult(score))));
}

/** @param {Game[]} games */
export function gameList(games) {
	return html("ul", "rows", ...games.map(game =>
		row({ id: game.id, initials: game.initials }, translate(game.title), sayResult(game))));
}

/** @param {Standing[]} standings */
export function standingList(standings) {
	return html("ol", "rows", ...standings.map(player => player.nights === undefined
		? row(player, player.cabinet || say("Games: %d", player.games), sayResult(player))
		: row(player, say("Rounds: %d", player.nights), sayNumber(player.score))));
}

/** @param {import("./api.js").Mode} mode @returns {[string, string]} its name and its label */
export function modeOption({ mode, title }) {
	return [mode, translate(title)];
}

/** @param {Contest} event */
export function eventBadge(event) {
	if (event.state === "running")
		return badge("green", say("ON NOW"));
	return event.state === "coming" ? badge("blue", say("COMING UP"))
		: badge("grey", say("FINISHED"));
}

/** @param {Contest} event */
export function sayWhen(event) {
	const left = event.minutes_left;

	if (left !== null && left < 24 * 60)
		return say("Time left: %d h %02d min", Math.floor(left / 60), left % 60);
	if (left !== null)
		return say("Days left: %d", Math.floor(left / (24 * 60)));
	return event.next ? say("Starts %s", sayLocal(event.next)) : sayLocal(event.night);
}

/** @param {Contest} event */
export function hasBegun(event) {
	return event.state !== "coming" || event.next !== event.starts;
}
