/* The operator's page: the login, and the tabs behind it. */
import { codeOf, get, inTurn, post, runPage, sleep, untilVisible } from "./api.js";
import { cabinetsPanel } from "./cabinets.js";
import { byId, empty, fill, html } from "./dom.js";
import { eventsPanel } from "./events.js";
import { act, field, form, problemLine, sayRefusal } from "./forms.js";
import { gamesPanel } from "./games.js";
import { machinePanel } from "./machine.js";
import { settingsPanel } from "./settings.js";
import { takingsPanel } from "./takings.js";
import { say } from "./words.js";

/** @typedef {import("./forms.js").Panel} Panel */
/** @typedef {{name: string, label: string, make: (info: import("./api.js").Info) => Panel}} Tab */

const LIVE_MS = 2000;

const tabBar = html("nav", "chips"), body = html("div", { id: "panel" });
/** @type {import("./api.js").Info} */
let info;
/** @type {Tab[] | null} null without a session */
let tabs = null;
/** @type {Panel | null} */
let panel = null;
let shown = "";

/** @param {boolean} local whether the service runs on a cabinet @returns {Tab[]} */
function tabsFor(local) {
	return [
		{ name: "cabinets", label: say("Cabinets"), make: cabinetsPanel },
		{ name: "takings", label: say("Takings"), make: takingsPanel },
		{ name: "games", label: say("Scores"), make: gamesPanel },
		{ name: "events", label: say("Events"), make: eventsPanel },
		...local ? [
			{ name: "settings", label: say("Settings"), make: settingsPanel },
			{ name: "machine", label: say("This cabinet"), make: machinePanel },
		] : [],
	];
}

function showLogin() {
	const password = html("input",
		{ type: "password", name: "password", autocomplete: "current-password", required: true });
	const problem = problemLine();
	const logIn = async () => {
		try {
			fill(problem);
			await post("operator/login", { password: password.value });
			await refresh();
		} catch (error) {
			fill(problem, sayRefusal(error));
			password.select();
		}
	};

	tabs = panel = null;
	shown = "login";
	byId("main").textContent = "";
	fill(byId("main"), form("card login", logIn, html("h1", "", say("Operator")),
		field(say("Password"), password), problem, html("button", "main", say("Log in"))));
	password.focus();
}

/** @param {Tab[]} all */
function showTab(all) {
	const tab = all.find(one => `#${one.name}` === location.hash) || all[0];
	const logOut = () => post("operator/logout").then(showLogin, error => act(() => Promise.reject(error)));

	fill(tabBar,
		...all.map(({ name, label }) => html("a", {
			class: "button chip", href: `#${name}`, "data-key": name,
			"aria-current": name === tab.name && "page",
		}, label)),
		html("button", { id: "logout", class: "chip", click: logOut }, say("Log out")));
	if (!panel || shown !== tab.name)
		panel = tab.make(info);
	shown = tab.name;
	return panel;
}

/** @param {HTMLElement} element */
function showInBody(element) {
	if (element.parentNode !== body) {
		body.textContent = "";
		body.append(element);
	}
}

const refresh = inTurn(async () => {
	try {
		if (!tabs) {
			tabs = tabsFor((await get("operator/session")).local);
			fill(byId("main"), tabBar, body);
		}

		const current = showTab(tabs);

		await current.refresh();
		showInBody(current.element);
	} catch (error) {
		if (codeOf(error) === "away")
			showInBody(html("section", "card red", empty(say("%s is away", info.name), sayRefusal(error))));
		else if (!["login", "no-password"].includes(codeOf(error)))
			throw error;
		else if (shown !== "login")
			showLogin();
	}
});

/* A failure is shown, and made up for, by the loop that follows the service. */
function refreshQuietly() {
	return refresh().catch(() => null);
}

/* The service announces only what is public: not money, settings, state or the picture. */
async function followLivePanels() {
	for (;;) {
		await sleep(LIVE_MS);
		await untilVisible();
		if (panel && panel.live)
			await refreshQuietly();
	}
}

runPage(() => {
	document.body.append(html("div", { id: "toast", role: "status" }));
	addEventListener("hashchange", refreshQuietly);
	addEventListener("stale", refreshQuietly);
	followLivePanels();
	return latest => {
		info = latest;
		return refresh();
	};
});
