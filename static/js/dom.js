// Finding elements, with their types.

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @returns {Found[]}
 */
export const all = (selector) => /** @type {Found[]} */ ([...document.querySelectorAll(selector)]);

/**
 * The element that an event happened in, if one matches.
 * @template {Element} [Found=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {Found | null}
 */
export const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;
