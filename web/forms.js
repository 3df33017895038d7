/* What the operator's pages share: fields, questions, and telling how an action went. */
import { codeOf } from "./api.js";
import { byId, fill, html, rememberFocus } from "./dom.js";
import { say } from "./words.js";

/**
 * One tab of the operator's page.
 * @typedef {{element: HTMLElement, refresh: () => Promise<unknown>, live?: boolean}} Panel
 */

const TOAST_MS = 6000;
let toastTimer = 0;

/**
 * The service's own message names the cause, but is in English.
 * @param {unknown} error
 */
export function sayRefusal(error) {
	/** @type {Record<string, string>} */
	const known = {
		"wrong-password": say("That is not the password."),
		"no-password": say("No password has been set. On the machine, run: %s",
			"sudo tetrominos-net --set-password"),
		"too-many": say("Too many tries. Wait a little, and try again."),
		"too-large": say("That file is too large."),
		away: say("Check its power and its network cable. It catches up by itself."),
		unreachable: say("No answer. Check the connection, and try again."),
	};

	return known[codeOf(error)] || (error instanceof Error ? error.message : String(error));
}

/** operator.js hears it, and refreshes the tab that is on show. */
export function askForRefresh() {
	dispatchEvent(new Event("stale"));
}

/** @param {string} text @param {string} colour */
function toast(text, colour) {
	fill(byId("toast"), html("p", colour, text));
	clearTimeout(toastTimer);
	toastTimer = setTimeout(() => fill(byId("toast")), TOAST_MS);
}

/**
 * Carries out a change, says how it went, and has the page refreshed. Returns whether it worked.
 * @param {() => Promise<unknown>} change
 * @param {HTMLElement} [problem] where a refusal stays on show, in place of a passing message
 */
export async function act(change, problem) {
	try {
		if (problem)
			fill(problem);
		await change();
		toast(say("Done"), "green");
		return true;
	} catch (error) {
		if (problem)
			fill(problem, sayRefusal(error));
		else
			toast(sayRefusal(error), "red");
		return false;
	} finally {
		askForRefresh();
	}
}

export function problemLine() {
	return html("p", { class: "problem", role: "alert" });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
	return html("label", "field", html("span", "", label), control);
}

/** @param {string} label @param {HTMLInputElement} box */
export function tickField(label, box) {
	return html("label", "tick", box, label);
}

/**
 * Keeps the choice if it is still among the options.
 * @param {HTMLSelectElement} select @param {string[][]} options each a value and its label
 */
export function offer(select, options) {
	const { value } = select;

	fill(select, ...options.map(([name, label]) => html("option", { value: name }, label)));
	if (options.some(([name]) => name === value))
		select.value = value;
}

/** @param {string} className @param {() => unknown} submit @param {import("./dom.js").Child[]} children */
export function form(className, submit, ...children) {
	return html("form", {
		class: className,
		submit: event => {
			event.preventDefault();
			submit();
		},
	}, ...children);
}

/**
 * Asks before a change. The question stays open, with the cause, if the change is refused.
 * @param {string} question @param {string} verb @param {() => Promise<unknown>} change
 * @param {HTMLElement[]} fields
 */
export function ask(question, verb, change, ...fields) {
	const problem = problemLine(), restoreFocus = rememberFocus(document.body);
	const dialog = html("dialog", { class: "card", "aria-label": question });

	// The list behind it may have been made anew meanwhile.
	dialog.addEventListener("close", () => {
		dialog.remove();
		restoreFocus();
	});
	dialog.append(form("", async () => await act(change, problem) && dialog.close(),
		html("h2", "", question), ...fields, problem,
		html("div", "buttons",
			html("button", { type: "button", click: () => dialog.close() }, say("Back")),
			html("button", "main", verb))));
	document.body.append(dialog);
	dialog.showModal();
}

/**
 * Its first column names each row. On a phone it scrolls sideways inside its card.
 * @param {string[]} headings @param {string[][]} rows
 */
export function table(headings, rows) {
	return html("div", { class: "table", tabindex: 0, "data-key": headings[0] }, html("table", "",
		html("thead", "", html("tr", "", ...headings.map(text => html("th", { scope: "col" }, text)))),
		html("tbody", "", ...rows.map(([name, ...cells]) => html("tr", "",
			html("th", { scope: "row" }, name), ...cells.map(text => html("td", "", text)))))));
}
