/* The operator's events: the list, and the form for a new one. */
import { get, post, withQuery } from "./api.js";
import { empty, fill, html } from "./dom.js";
import { act, ask, field, form, offer, problemLine, tickField } from "./forms.js";
import { eventBadge, modeOption, sayWhen } from "./tables.js";
import { say, translate } from "./words.js";

/** @typedef {import("./api.js").Contest} Contest */

const USUAL_LENGTH_MS = 4 * 60 * 60 * 1000;
const SEED_LIMIT = 1e9;

/** @param {Contest} event @param {string} mode its title */
function eventItem(event, mode) {
	const stored = event.source !== "file";
	/** @param {string} action @param {string} verb @param {HTMLElement[]} notes */
	const button = (action, verb, ...notes) => html("button", {
		"data-key": `${action} ${event.name}`,
		click: () => ask(translate(event.title), verb,
			() => post(`operator/events/${event.name}/${action}`), ...notes),
	}, verb);
	const endNotes = event.repeat ? [html("p", "warning", say("This ends the season too."))] : [];

	return html("li", "item",
		html("div", "",
			html("p", "outcome", html("a", {
				href: withQuery("/", { event: event.name }), dir: "auto", "data-key": event.name,
			}, translate(event.title)), eventBadge(event)),
			html("p", "note", [mode, sayWhen(event), event.repeat && say("Every week")]
				.filter(Boolean).join(" · ")),
			!stored && html("p", "note", say("To change it, edit %s.", `events.d/${event.name}.conf`))),
		stored && html("div", "buttons", event.state === "running" && button("end", say("End now"), ...endNotes),
			button("remove", say("Remove"))));
}

/**
 * The cabinet knows an event by a short name. Ending it in the time keeps it apart from every mode,
 * and from an earlier event of the same title, whose games it would otherwise take over.
 * @param {string} title
 */
function nameFor(title) {
	const words = title.normalize("NFD").toLowerCase().replace(/[^a-z0-9 ]/g, "").trim();

	return `${words.replace(/ +/g, "-").slice(0, 20) || "event"}-${Math.floor(Date.now() / 1000).toString(36)}`;
}

/** @param {string} now the cabinet's local time @param {HTMLSelectElement} mode */
function newEventForm(now, mode) {
	const begin = now.replace(" ", "T");
	const end = new Date(Date.parse(`${begin}Z`) + USUAL_LENGTH_MS).toISOString().slice(0, 16);
	const title = html("input", { name: "title", required: true, maxlength: 40, dir: "auto" });
	const blurb = html("input", { name: "blurb", maxlength: 100, dir: "auto" });
	const starts = html("input", { type: "datetime-local", name: "starts", required: true, value: begin });
	const ends = html("input", { type: "datetime-local", name: "ends", required: true, value: end });
	const best = html("input", { type: "number", name: "best", required: true, min: 1, max: 20, value: 1 });
	const [weekly, seeded, only] = ["repeat", "seeded", "only"].map(name =>
		html("input", { type: "checkbox", name }));
	const problem = problemLine();
	const create = () => act(async () => {
		await post("operator/events", {
			name: nameFor(title.value), title: title.value, blurb: blurb.value, mode: mode.value,
			starts: starts.value.replace("T", " "), ends: ends.value.replace("T", " "),
			best: best.value, repeat: weekly.checked ? "weekly" : "", only: only.checked ? "yes" : "",
			seed: seeded.checked ? String(crypto.getRandomValues(new Uint32Array(1))[0] % SEED_LIMIT) : "",
		});
		title.value = blurb.value = "";
	}, problem);

	return form("card gold stack", create, html("h2", "", say("New event")),
		field(say("Title"), title), field(say("Prize, or one more line"), blurb),
		html("div", "fields", field(say("Mode"), mode), field(say("Games that count"), best)),
		html("div", "fields wide", field(say("Starts"), starts), field(say("Ends"), ends)),
		html("div", "", tickField(say("Every week"), weekly), tickField(say("Same pieces for everyone"), seeded),
			tickField(say("Only this mode"), only)),
		problem, html("button", "main", say("Create")));
}

/** @param {import("./api.js").Info} info @returns {import("./forms.js").Panel} */
export function eventsPanel(info) {
	const list = html("div", { id: "events" }), mode = html("select", { name: "mode", required: true });

	async function refresh() {
		/** @type {[Contest[], import("./api.js").Mode[]]} */
		const [events, modes] = await Promise.all([get("operator/events"), get("modes")]);
		const titles = new Map(modes.map(modeOption));

		offer(mode, modes.filter(one => one.takes_events).map(modeOption));
		fill(list, events.length > 0
			? html("ul", "rows", ...events.map(event => eventItem(event, titles.get(event.mode) || event.mode)))
			: empty(say("No events"), say("Create one here, and it appears on every cabinet.")));
	}

	const element = html("div", "columns",
		html("section", "card", html("h2", "", say("Events")), list), newEventForm(info.local_time, mode));

	return { element, refresh };
}
