/* The operator's list of games, to hide, bring back or rename. */
import { codeOf, get, post } from "./api.js";
import { badge, empty, fill, html } from "./dom.js";
import { act, ask, askForRefresh, field, offer, tickField } from "./forms.js";
import { modeOption, sayResult } from "./tables.js";
import { say, sayMoment, translate } from "./words.js";

/** @typedef {import("./api.js").Game} Game */

/** @param {Game} game */
function askInitials(game) {
	const initials = html("input", {
		class: "initials", name: "initials", value: game.initials, maxlength: 3, required: true,
		autocomplete: "off", autocapitalize: "characters", spellcheck: "false",
	});

	ask(`${game.initials} · ${sayResult(game)}`, say("Rename"),
		() => post(`operator/games/${game.id}/rename`, { initials: initials.value.toUpperCase() }),
		field(say("Initials"), initials));
	initials.select();
}

/** @param {Game} game */
function gameItem(game) {
	const toggle = () => act(() => post(`operator/games/${game.id}/${game.hidden ? "unhide" : "hide"}`));

	return html("li", { class: game.hidden ? "item hidden" : "item", "data-game": game.id },
		html("div", "",
			html("p", "outcome", html("span", "initials", game.initials),
				html(game.hidden ? "span" : "a",
					{ class: "result", href: !game.hidden && `/game/${game.id}`, "data-key": game.id },
					sayResult(game)),
				game.hidden && badge("red", say("hidden")),
				game.verified === false && badge("blue", say("Not verified"))),
			html("p", "note", html("bdi", "", translate(game.title)), " · ",
				html("bdi", "", game.cabinet), ` · ${sayMoment(game.time)}`)),
		html("div", "buttons",
			html("button", { "data-key": `rename ${game.id}`, click: () => askInitials(game) }, say("Rename")),
			html("button", { "data-key": `hide ${game.id}`, click: toggle },
				game.hidden ? say("Bring back") : say("Hide"))));
}

/** @returns {import("./forms.js").Panel} */
export function gamesPanel() {
	/** @type {string[]} where each page that was turned to begins; the last is on show */
	let pages = [];
	const turn = (/** @type {string[]} */ to) => {
		pages = to;
		askForRefresh();
	};
	const input = () => turn([]);
	const mode = html("select", { name: "mode", input });
	const initials = html("input", { type: "search", name: "initials", class: "initials", maxlength: 3, input });
	const hidden = html("input", { type: "checkbox", name: "hidden", input });
	const list = html("div", { id: "games" });

	async function findGames() {
		const query = {
			mode: mode.value, initials: initials.value.toUpperCase(),
			hidden: hidden.checked ? "yes" : "", before: pages[pages.length - 1],
		};

		return get("operator/games", query).catch(error => {
			// Initials that the service refuses cannot belong to any game.
			if (codeOf(error) !== "bad-argument")
				throw error;
			return { games: [], next: null };
		});
	}

	async function refresh() {
		/** @type {[import("./api.js").Mode[], {games: Game[], next: string | null}]} */
		const [modes, { games, next }] = await Promise.all([get("modes"), findGames()]);
		const filtered = mode.value || initials.value || hidden.checked;

		offer(mode, [["", say("All")], ...modes.map(modeOption)]);
		fill(list,
			games.length > 0 ? html("ul", "rows", ...games.map(gameItem))
				: empty(say("No games"), filtered ? say("Clear the search to see them all.")
					: say("Each game appears here as soon as it ends.")),
			html("div", "buttons",
				pages.length > 0 && html("button",
					{ "data-key": "newer", click: () => turn(pages.slice(0, -1)) }, say("Newer")),
				next && html("button",
					{ "data-key": "older", "data-next": next, click: () => turn([...pages, next]) }, say("Older"))));
	}

	const element = html("section", "card stack",
		html("div", "fields", field(say("Mode"), mode), field(say("Initials"), initials),
			tickField(say("Only hidden games"), hidden)),
		list);

	return { element, refresh };
}
