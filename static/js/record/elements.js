// Typed access to the elements that the record's scripts fill in.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * An element that the template always has.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const one = (selector, within = document) => all(selector, within)[0];

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const link = (selector, within) => /** @type {HTMLAnchorElement} */ (one(selector, within));

/** @param {HTMLElement} element */
export const data = (element) => /** @type {Record<string, string>} */ (element.dataset);
