/* One game's page: its result and its replay. */
import { codeOf, get, Refusal, request, runPage, withQuery } from "./api.js";
import { badge, byId, empty, fact, fill, html } from "./dom.js";
import { Engine } from "./engine.js";
import { sayResult } from "./tables.js";
import { Viewer } from "./viewer.js";
import { say, sayMoment, sayNumber, sayTicks, translate } from "./words.js";

/** @typedef {import("./api.js").Game} Game */

const id = location.pathname.split("/")[2];
const summary = html("section", { id: "summary", class: "card gold" });
const stage = html("div", { id: "stage" });
const details = html("section", { id: "details", class: "card" });
/** @type {Viewer | null} */
let viewer = null;
/** @type {import("./engine.js").Figures | null} */
let figures = null;

/** @param {string} title @param {string} advice */
function showInstead(title, advice) {
	if (viewer)
		viewer.play(false);
	viewer = null;
	fill(stage, html("section", "card", empty(title, advice)));
}

async function fetchEngine() {
	const answer = await fetch("/static/engine.wasm");

	if (!answer.ok)
		throw new Refusal("unreachable", answer.statusText);
	return Engine.create(await answer.arrayBuffer());
}

/** @param {Game} game */
async function showReplay(game) {
	const [engine, replay] = await Promise.all(
		[fetchEngine(), request(`games/${id}/replay`), document.fonts.load("1em Play")]);

	if (engine.open(new Uint8Array(replay)) !== "ok") {
		showInstead(say("No replay"), say("This replay is damaged, or from a newer cabinet."));
		return;
	}

	const { wells } = engine.sceneAt(engine.length);

	figures = (wells.length > 1 && !game.stage ? wells[game.player - 1] : wells[0]).figures;
	viewer = new Viewer(engine);
	fill(stage, viewer.element);
	viewer.start();
}

/** @param {Game} game */
function showSummary(game) {
	document.title = `${game.initials} · ${sayResult(game)} · ${translate(game.title)}`;
	fill(summary,
		html("h1", "", html("span", "initials", game.initials), html("span", "", sayResult(game))),
		html("p", "", html("span", { dir: "auto" }, translate(game.title)),
			Boolean(game.rank) && badge("gold", say("%s OF ALL TIME", say("#%d", game.rank)))));
}

/** @param {Game} game */
function showDetails(game) {
	fill(details,
		html("dl", "facts",
			fact(say("LINES"), sayNumber(game.lines)),
			fact(game.stage ? say("STAGE") : say("LEVEL"), sayNumber(game.level)),
			fact(say("TIME"), sayTicks(game.ticks)),
			...figures ? [fact(say("PIECES"), sayNumber(figures.pieces)),
				fact(say("QUADS"), sayNumber(figures.quads)),
				fact(say("BEST COMBO"), sayNumber(figures.combo))] : []),
		html("p", "note", html("bdi", "", game.cabinet), ` · ${sayMoment(game.time)}`),
		html("div", "buttons",
			html("a", {
				class: "button main", "data-key": "scores",
				href: withQuery("/", { mode: game.mode, event: game.mode }),
			}, say("HIGH SCORES")),
			viewer && html("a", {
				class: "button", "data-key": "save", href: `/api/games/${id}/replay`,
				download: `${game.mode}-${id}.replay`,
			}, say("Save the replay"))));
}

async function refresh() {
	/** @type {Game | null} */
	const game = await get(`games/${id}`).catch(error => {
		if (!["not-found", "bad-argument"].includes(codeOf(error)))
			throw error;
		return null;
	});

	summary.hidden = details.hidden = !game;
	if (!game) {
		showInstead(say("No such game"),
			say("If you have only just finished, wait a moment: it will appear here."));
		return;
	}
	showSummary(game);
	if (game.replay_state === "withheld")
		showInstead(say("No replay yet"), say("It would give the pieces away. Come back after the event."));
	else if (game.replay_state !== "ready")
		showInstead(say("No replay"), say("Only the best and the latest replays are kept."));
	else if (!viewer)
		await showReplay(game);
	showDetails(game);
}

runPage(() => {
	summary.hidden = details.hidden = true;
	fill(byId("main"), summary, stage, details);
	return refresh;
});
