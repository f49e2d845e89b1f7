// Finding elements, with their types.

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {Found[]}
 */
export const all = (selector, root = document) =>
  /** @type {Found[]} */ ([...root.querySelectorAll(selector)]);

/**
 * An element that the template always has.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const one = (selector, root) => all(selector, root)[0];

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const link = (selector, root) => /** @type {HTMLAnchorElement} */ (one(selector, root));

/** @param {HTMLElement} element */
export const data = (element) => /** @type {Record<string, string>} */ (element.dataset);

/**
 * The element that an event happened in, if one matches.
 * @template {Element} [Found=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {Found | null}
 */
export const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;
