/* Talks to the service, as docs/web-api.md describes, and keeps a page up to date with it. */
import { byId, fill } from "./dom.js";
import { say, useLanguage } from "./words.js";

/**
 * @typedef {{name: string, language: string, version: string, today: string,
 *     local_time: string}} Info
 * @typedef {{mode: string, title: string, ranking: string, offered: boolean, event: boolean,
 *     takes_events: boolean, has_scores: boolean}} Mode
 * @typedef {{id: string, rank: number, initials: string, score: number, lines: number,
 *     level: number, ticks: number, by_time: boolean, grade: string | null, time: number}} Result
 * @typedef {Result & {mode: string, title: string, cabinet: string, player: number,
 *     finished: boolean, stage?: number, replay_state?: string, hidden?: boolean,
 *     verified?: boolean}} Game
 * @typedef {Result & {games: number, nights?: number, cabinet?: string}} Standing
 * @typedef {{name: string, title: string, blurb: string, mode: string, starts: string,
 *     ends: string, repeat: string | null, best: number, seeded: boolean, state: string,
 *     night: string, next: string | null, minutes_left: number | null, minutes_over: number | null,
 *     source?: string}} Contest
 */

const PATIENCE_MS = 10000;
const POLL_PATIENCE_MS = 30000; // The service answers a quiet poll after 25 seconds.
const RETRY_MS = 1000;
const REST_MS = 400; // Between refreshes, however busy the venue is.

export class Refusal extends Error {
	/** @param {string} code @param {string} message */
	constructor(code, message) {
		super(message);
		this.code = code;
	}
}

/** @param {unknown} error */
export function codeOf(error) {
	return error instanceof Refusal ? error.code : "";
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
	return new Promise(resolve => setTimeout(resolve, milliseconds));
}

/**
 * Returns the whole body, or throws a Refusal. One with the code "unreachable" had no answer.
 * @param {string} path @param {RequestInit} [options] @param {number} [patience]
 */
export async function request(path, options = {}, patience = PATIENCE_MS) {
	const stopper = new AbortController();
	const timer = setTimeout(() => stopper.abort(), patience);
	let refusal;

	try {
		const answer = await fetch(`/api/${path}`, { ...options, signal: stopper.signal });

		if (answer.ok)
			return await answer.arrayBuffer();
		refusal = (await answer.json()).error;
	} catch (error) {
		refusal = { code: "unreachable", message: String(error) };
	} finally {
		clearTimeout(timer);
	}
	throw new Refusal(refusal.code, refusal.message);
}

/**
 * Leaves out what is empty.
 * @param {string} path @param {Record<string, string>} query
 */
export function withQuery(path, query) {
	const text = String(new URLSearchParams(Object.entries(query).filter(pair => pair[1])));

	return text ? `${path}?${text}` : path;
}

/** @param {ArrayBuffer} body */
function parse(body) {
	return JSON.parse(new TextDecoder().decode(body));
}

/**
 * @param {string} path @param {Record<string, string>} [query] @param {number} [patience]
 * @returns {Promise<any>}
 */
export async function get(path, query = {}, patience = PATIENCE_MS) {
	return parse(await request(withQuery(path, query), {}, patience));
}

/** @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function post(path, body = {}) {
	const options = {
		method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body),
	};

	return parse(await request(path, options));
}

/**
 * Makes a task's calls run one after another, so that a slow old answer cannot cover a new one.
 * @param {() => Promise<unknown>} task
 */
export function inTurn(task) {
	/** @type {Promise<unknown>} */
	let last = Promise.resolve();

	return () => (last = last.then(task, task));
}

/** A page that nobody is looking at asks for nothing. */
export async function untilVisible() {
	while (document.hidden)
		await new Promise(resolve =>
			document.addEventListener("visibilitychange", resolve, { once: true }));
}

/** @param {Info} info */
function editionOf(info) {
	return `${info.language} ${info.version}`;
}

/**
 * Runs a page for ever. `build` is called once, when the language is ready. What it returns is
 * called at once, after every change at the venue, and after the service has been away.
 * @param {(info: Info) => (info: Info) => Promise<unknown>} build
 */
export async function runPage(build) {
	let refresh = null, edition = "", after = "";

	for (;;) {
		try {
			after = (await get("changes", { after }, POLL_PATIENCE_MS)).revision;

			/** @type {Info} */
			const info = await get("info");

			if (!refresh) {
				await useLanguage(info.language);
				edition = editionOf(info);
				refresh = build(info);
			} else if (edition !== editionOf(info)) {
				location.reload();
			}
			fill(byId("venue"), info.name);
			await refresh(info);
			fill(byId("link"));
			await sleep(REST_MS);
		} catch (error) {
			if (!(error instanceof Refusal))
				console.error(error);
			fill(byId("link"), say("No connection to the cabinet. Trying again…"));
			after = "";
			await sleep(RETRY_MS);
		}
		await untilVisible();
	}
}
