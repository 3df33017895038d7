/* The settings of the cabinet that the service runs on. Each is saved as it is changed. */
import { get, post } from "./api.js";
import { chips, fill, html } from "./dom.js";
import { act, form, offer, problemLine } from "./forms.js";
import { say, translate } from "./words.js";

/**
 * @typedef {{key: string, label: string, help: string, value: string, source: string,
 *     usual?: string, choices?: string[], unit?: string, warning?: string, warnings?: string[],
 *     price_warning?: string, font_warning?: string}} Setting
 */

const LANGUAGES = {
	en: "English", de: "Deutsch", es: "Español", fr: "Français", ja: "日本語", pt: "Português", zh: "中文",
};

/** @param {Setting} setting */
function sectionOf(setting) {
	return setting.key.split(".")[0];
}

/** @param {Setting[]} settings @returns {string[][]} each section's name and label */
function sectionsOf(settings) {
	/** @type {Record<string, string>} */
	const labels = {
		coins: say("Price"), game: say("Game"), display: say("Picture"), sound: say("Sound"),
		attract: say("Attract"), scores: say("Scores"), schedule: say("Schedules"),
		controls: say("Controls"), outputs: say("Lamps"), cabinet: say("Cabinet"),
	};

	return Array.from(new Set([...Object.keys(labels), ...settings.map(sectionOf)]),
		name => [name, labels[name] || name]);
}

/** @param {Setting} setting @param {import("./dom.js").Traits} traits */
function controlFor(setting, traits) {
	const choices = setting.key === "display.language"
		? Object.entries({ [setting.value]: setting.value, ...LANGUAGES })
		: setting.choices && setting.choices.map(choice => [choice, translate(choice)]);

	if (!choices)
		return html("input", { ...traits, autocomplete: "off", autocapitalize: "off", dir: "auto" });

	const select = html("select", traits);

	offer(select, choices);
	return select;
}

/**
 * A row outlives each refresh, so that nothing is lost while it is typed.
 * @param {Setting} first
 */
function settingRow(first) {
	const { key } = first, problem = problemLine(), notes = html("p", "note");
	let shown = "";
	/** @param {string | null} value */
	const save = value => act(async () => {
		/** @type {Setting} */
		const saved = await post("operator/settings", { key, value });

		update(saved, true);
		fill(problem, [saved.warning, saved.price_warning, saved.font_warning, ...saved.warnings || []]
			.filter(Boolean).join(" "));
	}, problem);
	const control = controlFor(first, { id: key, change: () => save(control.value) });
	const reset = html("button", { type: "button", click: () => save(null) }, say("Reset"));

	/** @param {Setting} setting @param {boolean} [force] even over what is being typed */
	function update(setting, force) {
		if (force || control.value === shown)
			control.value = shown = setting.usual === undefined ? setting.value : setting.usual;
		reset.hidden = setting.source !== "changed";
		fill(notes, translate(setting.help), setting.source === "schedule" &&
			html("strong", "", " ", say("A schedule makes it %s now.", setting.value)));
	}

	const label = translate(first.label) + (first.unit ? ` (${translate(first.unit)})` : "");
	const element = form("item setting", () => null,
		html("div", "", html("label", { for: key }, label), notes),
		html("div", "buttons", control, reset), problem);

	update(first, true);
	return { element, update };
}

/** @returns {import("./forms.js").Panel} */
export function settingsPanel() {
	const sections = html("div", "chips scrolling"), list = html("div", "rows");
	/** @type {Map<string, ReturnType<typeof settingRow>>} */
	const rows = new Map();
	/** @type {Setting[]} */
	let settings = [];
	let section = "coins";

	/** @param {string} name */
	function show(name) {
		section = name;
		fill(sections, ...chips(sectionsOf(settings), section, show));
		for (const setting of settings) {
			const row = rows.get(setting.key) || settingRow(setting);

			if (!rows.has(setting.key))
				list.append(row.element);
			rows.set(setting.key, row);
			row.update(setting);
			row.element.hidden = sectionOf(setting) !== section;
		}
	}

	async function refresh() {
		settings = await get("operator/settings");
		show(section);
	}

	return { element: html("section", "card gold", sections, list), refresh, live: true };
}
