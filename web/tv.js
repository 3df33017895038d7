/* The wall screen: two tables that go through the modes in turn, above the latest games. */
import { get, runPage } from "./api.js";
import { byId, empty, fill, html } from "./dom.js";
import { gameList, sayWhen, scoreList, standingList } from "./tables.js";
import { say, translate } from "./words.js";

/** @typedef {import("./api.js").Contest} Contest */
/** @typedef {import("./api.js").Game} Game */
/** @typedef {{title: string, note: string, list: HTMLElement | null}} Board */
/** @typedef {{mode: string, boards: Board[]}} Spread */

const ROWS = 10;
const SPREAD_MS = 12000;
const PRIZE_GIVING_MINUTES = 60; // The final standings stay up for this long.
const OWN_HOSTS = /^(localhost|127\.[\d.]+|\[::1\])$/; // No phone can open these.

const panels = [html("section", "card gold"), html("section", "card")];
const latest = html("footer", { id: "recent" });
/** @type {Spread[]} */
let spreads = [];
let turn = 0, timer = 0, newestId = "";

/** @param {Contest} event @param {string} night @returns {Promise<Board>} */
async function eventBoard(event, night) {
	const standings = await get("standings", { event: event.name, night });

	return {
		title: translate(event.title),
		note: night ? say("Season") : event.state === "running" ? sayWhen(event) : say("FINISHED"),
		list: standings.length > 0 ? standingList(standings.slice(0, ROWS)) : null,
	};
}

/** @returns {Promise<Spread[]>} each mode that has scores: of all time, and of today */
async function modeSpreads() {
	/** @type {[import("./api.js").Mode[], Game[], Game[], unknown[]]} */
	const [modes, allTime, today, cabinets] = await Promise.all(
		[get("modes"), get("scores"), get("scores", { list: "today" }), get("cabinets")]);

	return modes.filter(mode => mode.has_scores && !mode.event).map(({ mode, title }) => ({
		mode,
		boards: [allTime, today].map((scores, i) => {
			const own = scores.filter(score => score.mode === mode);

			return {
				title: translate(title),
				note: i === 0 ? say("All time") : say("Today"),
				list: own.length > 0 ? scoreList(own, cabinets.length > 1) : null,
			};
		}),
	}));
}

/**
 * An event keeps the left side, while its season and the modes take turns on the right.
 * @param {Contest} event @param {Spread[]} modes @returns {Promise<Spread[]>}
 */
async function eventSpreads(event, modes) {
	const night = await eventBoard(event, "");
	const others = modes.map(({ mode, boards }) => ({ mode, boards: [night, boards[0]] }));

	if (event.repeat)
		return [{ mode: event.name, boards: [night, await eventBoard(event, "season")] }, ...others];
	return others.length > 0 ? others : [{ mode: event.name, boards: [night] }];
}

/** @param {HTMLElement} list */
function withFreePlaces(list) {
	const full = list.cloneNode(true);

	for (let place = list.children.length + 1; place <= ROWS; place++)
		full.appendChild(html("li", "row free", html("span", "rank", String(place))));
	return full;
}

function show() {
	const boards = spreads.length > 0 ? spreads[turn % spreads.length].boards
		: [{ title: say("HIGH SCORES"), note: "", list: null }];

	panels.forEach((panel, i) => {
		const board = boards[i];

		panel.hidden = !board;
		if (board)
			fill(panel, html("div", "heading", html("h2", { dir: "auto" }, board.title),
				html("p", "", board.note)),
			board.list ? withFreePlaces(board.list) : empty(say("No scores yet"),
				say("Play a game at the cabinet, and first place is yours.")));
	});
}

/** @param {number} index */
function turnTo(index) {
	turn = index;
	clearTimeout(timer);
	timer = setTimeout(() => turnTo(turn + 1), SPREAD_MS);
	show();
}

/** @param {Contest} event */
function isTonight({ state, minutes_over: over }) {
	return state === "running" || (over !== null && over < PRIZE_GIVING_MINUTES);
}

async function refresh() {
	/** @type {[Contest[], Game[], Spread[]]} */
	const [events, games, modes] = await Promise.all([get("events"), get("recent"), modeSpreads()]);
	const tonight = await Promise.all(events.filter(isTonight).map(event => eventSpreads(event, modes)));
	const [newest] = games;

	spreads = tonight.length > 0 ? tonight.flat() : modes;
	fill(latest, gameList(games.slice(0, 3)),
		!OWN_HOSTS.test(location.hostname) && html("p", "address", location.host));
	if (!newest || newest.id === newestId) {
		show();
		return;
	}
	// Whoever has just played is looking up for their table.
	const index = spreads.findIndex(spread => spread.mode === newest.mode);

	newestId = newest.id;
	turnTo(index < 0 ? turn : index);
}

runPage(() => {
	fill(byId("main"), html("div", "boards", ...panels), latest);
	turnTo(0);
	return refresh;
});
