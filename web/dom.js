/* Makes elements. Text only ever becomes a text node, so nobody's words can be taken for markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: any) => unknown)>} Traits */

/**
 * A function among the traits listens for the event of that name.
 * @template {Element} T
 * @param {T} node @param {Traits} traits @param {Child[]} children
 */
function furnish(node, traits, children) {
	for (const [name, value] of Object.entries(traits)) {
		if (typeof value === "function")
			node.addEventListener(name, value);
		else if (value !== false && value !== null)
			node.setAttribute(name, value === true ? "" : String(value));
	}
	for (const child of children) {
		if (child)
			node.append(child);
	}
	return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Traits | string} traits or just the class @param {Child[]} children
 */
export function html(tag, traits, ...children) {
	const named = typeof traits === "string" ? { class: traits || null } : traits;

	return furnish(document.createElement(tag), named, children);
}

/** @param {string} tag @param {Traits} traits @param {Child[]} children */
export function svg(tag, traits, ...children) {
	return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/** @param {string} id */
export function byId(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns a function that gives the focus back, to whichever element then has the same `data-key`.
 * @param {Element} within
 */
export function rememberFocus(within) {
	const focused = document.activeElement;
	const key = focused && within.contains(focused) && focused.getAttribute("data-key");

	return () => {
		const heir = key && within.querySelector(`[data-key="${CSS.escape(key)}"]`);

		if (heir instanceof HTMLElement)
			heir.focus({ preventScroll: true });
	};
}

/**
 * Replaces what an element holds, unless it is the same. A live page keeps the keyboard's place.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
	const fresh = Array.from(html("div", "", ...children).childNodes);
	const restoreFocus = rememberFocus(parent);

	if (fresh.length === parent.childNodes.length &&
	    fresh.every((node, i) => node.isEqualNode(parent.childNodes[i])))
		return;
	parent.textContent = "";
	parent.append(...fresh);
	restoreFocus();
}

/**
 * Buttons of which one is chosen.
 * @param {string[][]} options each a value and its label
 * @param {string} chosen @param {(value: string) => unknown} choose
 */
export function chips(options, chosen, choose) {
	return options.map(([value, label]) => html("button", {
		type: "button", class: "chip", "data-key": value,
		"aria-pressed": String(value === chosen), click: () => choose(value),
	}, label));
}

/**
 * Stands where a list would, and says what to do.
 * @param {string} title @param {string} advice
 */
export function empty(title, advice) {
	return html("div", "empty", html("strong", "", title), html("p", "", advice));
}

/** @param {string} label @param {string} value */
export function fact(label, value) {
	return html("div", "fact", html("dt", "", label), html("dd", "", value));
}

/** @param {string} colour @param {string} text */
export function badge(colour, text) {
	return html("span", `badge ${colour}`, text);
}
