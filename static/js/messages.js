// Scripts hold no words of their own. A page gives them whole messages, with blanks such as {name}.

/**
 * Writes a number as the page's language does.
 * @param {number} number
 */
export const grouped = (number) => number.toLocaleString(document.documentElement.lang);

/**
 * Fills in a message's blanks. A number is grouped, so pass a year or a code as a string.
 * @param {string} message
 * @param {Record<string, string | number>} blanks
 */
export const filled = (message, blanks) =>
  message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = blanks[name];
    return typeof value === "number" ? grouped(value) : value;
  });
