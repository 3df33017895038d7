/* The players' page: events, high scores and the latest games. */
import { get, inTurn, runPage, withQuery } from "./api.js";
import { badge, byId, chips, empty, fill, html } from "./dom.js";
import { eventBadge, gameList, hasBegun, modeOption, sayWhen, scoreList, standingList } from "./tables.js";
import { say, translate } from "./words.js";

/** @typedef {import("./api.js").Contest} Contest */

const STATES = ["running", "coming", "over"];

/* What is chosen is kept in the address, so that Back and a shared link return to it. */
const chosen = {
	mode: "", list: "", event: "", night: "",
	...Object.fromEntries(new URLSearchParams(location.search).entries()),
};
const eventCard = html("section", { id: "event", class: "card gold", hidden: true });
const eventChips = html("div", "chips scrolling"), eventBody = html("div", "");
const modeChips = html("div", "chips scrolling"), listChips = html("div", "chips joined");
const table = html("div", { id: "scores" }), recent = html("div", { id: "recent" });
const cabinetList = html("p", "cabinets");

/** @param {keyof chosen} name */
function choosing(name) {
	return (/** @type {string} */ value) => {
		chosen[name] = value;
		history.replaceState(null, "", withQuery("/", chosen));
		// A failure is shown, and made up for, by the loop that follows the service.
		refresh().catch(() => null);
	};
}

/** @param {Contest} event */
async function standingsOf(event) {
	const night = event.repeat && chosen.night === "season" ? "season" : "";
	const standings = await get("standings", { event: event.name, night });
	const nights = [["", say("This round")], ["season", say("Season")]];

	return [
		event.repeat && html("div", "chips joined", ...chips(nights, night, choosing("night"))),
		standings.length > 0 ? standingList(standings) : empty(say("Nobody has played yet"),
			say("Choose this event at the cabinet, and sign your game.")),
	];
}

async function showEvents() {
	/** @type {Contest[]} */
	const events = await get("events");

	events.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));

	const event = events.find(one => one.name === chosen.event) || events[0];

	eventCard.hidden = !event;
	if (!event)
		return;

	const names = events.length > 1 ? events.map(one => [one.name, translate(one.title)]) : [];
	const terms = [sayWhen(event), event.seeded && say("Same pieces for everyone"),
		event.best > 1 && say("Games that count: %d", event.best)];

	fill(eventChips, ...chips(names, event.name, choosing("event")));
	fill(eventBody,
		html("div", "heading", html("h2", { dir: "auto" }, translate(event.title)), eventBadge(event)),
		event.blurb && html("p", { class: "blurb", dir: "auto" }, event.blurb),
		html("p", "note", terms.filter(Boolean).join(" · ")),
		...hasBegun(event) ? await standingsOf(event) : []);
}

/**
 * On a phone the modes scroll sideways, and the chosen one may be out of sight.
 * @param {HTMLElement} strip
 */
function centreChosen(strip) {
	const chip = strip.querySelector("[aria-pressed=true]");

	if (!(chip instanceof HTMLElement) || chip.dataset.key === strip.dataset.centred)
		return;
	strip.dataset.centred = chip.dataset.key;
	strip.scrollLeft = chip.offsetLeft + (chip.offsetWidth - strip.clientWidth) / 2;
}

async function showScores() {
	/** @type {[import("./api.js").Mode[], {name: string, online: boolean}[]]} */
	const [all, cabinets] = await Promise.all([get("modes"), get("cabinets")]);
	const modes = all.filter(one => !one.event && (one.offered || one.has_scores));
	const mode = modes.find(one => one.mode === chosen.mode) ||
		modes.find(one => one.has_scores) || modes[0];
	const lists = [["", say("All time")], ["week", say("This week")], ["today", say("Today")]];
	const list = lists.some(([name]) => name === chosen.list) ? chosen.list : "";
	const scores = mode ? await get("scores", { mode: mode.mode, list }) : [];

	fill(modeChips, ...chips(modes.map(modeOption), mode && mode.mode, choosing("mode")));
	centreChosen(modeChips);
	fill(listChips, ...chips(lists, list, choosing("list")));
	fill(table, scores.length > 0 ? scoreList(scores, cabinets.length > 1)
		: empty(say("No scores yet"), say("Play a game at the cabinet, and first place is yours.")));
	fill(cabinetList, ...cabinets.map(({ name, online }) =>
		online ? badge("green", name) : badge("grey", say("%s is away", name))));
}

async function showRecent() {
	const games = (await get("recent")).slice(0, 10);

	fill(recent, games.length > 0 ? gameList(games)
		: empty(say("No games"), say("Each game appears here as soon as it ends.")));
}

const refresh = inTurn(() => Promise.all([showEvents(), showScores(), showRecent()]));

runPage(() => {
	fill(eventCard, eventChips, eventBody);
	fill(byId("main"), eventCard,
		html("section", "card", html("h1", "", say("HIGH SCORES")), modeChips, listChips, table),
		html("section", "card pink", html("h2", "", say("Latest games")), recent),
		html("footer", "", cabinetList, html("a", { class: "button", href: "/tv" }, say("Television")),
			html("a", { class: "button", href: "/operator" }, say("Operator"))));
	return refresh;
});
