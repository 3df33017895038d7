/* A bar chart. Its labels are HTML, so they stay legible at any width. */
import { html, svg } from "./dom.js";

/** @typedef {{label: string, parts: number[]}} Bar its parts are stacked from the foot */

const HEIGHT = 100, BAR_PITCH = 10, BAR_WIDTH = 7.5;
const STEPS_MAX = 5, LABELS = 3;

/**
 * The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
 * @param {number} least
 */
function roundStep(least) {
	const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));

	return power * ([1, 2, 5].find(step => step * power >= least) || 10);
}

/** @param {Bar} bar */
function totalOf(bar) {
	return bar.parts.reduce((sum, part) => sum + part, 0);
}

/** @param {Bar} bar @param {number} index @param {number} top @param {string} title */
function column(bar, index, top, title) {
	let y = HEIGHT;

	return svg("g", {}, svg("title", {}, title), ...bar.parts.map((part, i) => {
		const height = HEIGHT * part / top;

		y -= height;
		return svg("rect", {
			class: `series-${i}`, x: index * BAR_PITCH + (BAR_PITCH - BAR_WIDTH) / 2, y,
			width: BAR_WIDTH, height,
		});
	}));
}

/**
 * @param {string} title @param {string[]} series a name for each part @param {Bar[]} bars
 * @param {(value: number) => string} sayValue
 */
export function barChart(title, series, bars, sayValue) {
	const most = Math.max(...bars.map(totalOf), 1);
	const step = roundStep(most / STEPS_MAX), steps = Math.ceil(most / step);
	const levels = Array.from({ length: steps + 1 }, (_, i) => steps - i);
	const labelled = new Set(Array.from({ length: LABELS }, (_, i) =>
		bars[Math.round(i * (bars.length - 1) / (LABELS - 1))]));
	const width = BAR_PITCH * bars.length;

	return html("figure", "chart",
		html("figcaption", "", html("h2", "", title), ...series.length > 1
			? series.map((name, i) => html("span", `key series-${i}`, name)) : []),
		html("div", "levels", ...levels.map(level => html("span", "", sayValue(level * step)))),
		svg("svg", {
			viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: "none", role: "img",
			"aria-label": title,
		},
		svg("path", { d: levels.map(level => `M0 ${HEIGHT * level / steps}h${width}`).join("") }),
		...bars.map((bar, i) => column(bar, i, step * steps, `${bar.label}: ${sayValue(totalOf(bar))}`))),
		html("div", "dates", ...Array.from(labelled, bar => html("span", "", bar.label))));
}
