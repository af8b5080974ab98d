// A diagram from the service, and the same in words.

import { element, listItems } from "./dom.js";

export class Figure {
  /**
   * @param {string} svgText
   * @param {string} description
   */
  constructor(svgText, description) {
    const parsed = new DOMParser().parseFromString(svgText, "image/svg+xml").querySelector("svg");
    if (!parsed) throw new TypeError("the diagram cannot be read");
    this.svg = document.importNode(parsed, true);
    this.width = this.svg.width.baseVal.value;
    this.height = this.svg.height.baseVal.value;
    // The style sheet scales the picture from these, within the room that there is.
    this.svg.style.setProperty("--width", `${this.width}`);
    this.svg.style.setProperty("--height", `${this.height}`);
    this.frame = element(
      "div",
      { class: "scrolling diagram", tabindex: 0, role: "group", "aria-label": "Diagram" },
      this.svg,
    );
    const lines = element("ul", {}, listItems(description.split("\n")));
    this.words = element("details", {}, element("summary", {}, "The diagram in words"), lines);
    this.root = element("figure", {}, this.frame, this.words);
  }

  /** Once it is in the page, scrolls to the middle, where a tree's root is. */
  centred() {
    const { frame } = this;
    requestAnimationFrame(() => (frame.scrollLeft ||= (frame.scrollWidth - frame.clientWidth) / 2));
    return this;
  }
}

/**
 * Returns the SVG groups with this name: a node's edge first, and then the node.
 * @param {SVGSVGElement} svg
 * @param {string} name
 */
export const groupsNamed = (svg, name) => [...svg.querySelectorAll("g")].filter((group) => group.dataset.name === name);
