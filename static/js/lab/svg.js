// Makes SVG elements, and saves a drawing as a file that needs no stylesheet.

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-family", "font-size", "font-weight", "text-anchor"];

export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function painted(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  const style = getComputedStyle(node);
  const shape = [...node.attributes].filter(({ name }) => !/^(id|class|role|aria-|data-)/.test(name)).map(({ name, value }) => [name, value]);
  const paint = node.childElementCount ? [] : PAINT.map((name) => [name, style.getPropertyValue(name)]);
  return svg(node.localName, Object.fromEntries([...shape, ...paint]), ...[...node.childNodes].map(painted));
}

export function save(drawing, name) {
  const copy = painted(drawing);
  copy.prepend(svg("rect", { width: "100%", height: "100%", fill: getComputedStyle(drawing.parentElement).backgroundColor }));
  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
