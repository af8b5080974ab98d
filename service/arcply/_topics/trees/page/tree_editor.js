// Edits a game tree when its nodes are clicked. The service rewrites the tree's text.

/** @import { EditTreeRequest } from "arcply" */
/** @import { Figure } from "../../figure.js" */

/** @import { Controls } from "../../step/stepper.js" */
/** @import { StepView } from "../../topics.js" */
import { call } from "../../api.js";
import { find, setOptions } from "../../dom.js";
import { groupsNamed } from "../../figure.js";
import { ApiError } from "../../http.js";
import { clearErrors, messageOf, showError } from "../../notices.js";

class TreeEditor {
  /** @type {Figure | undefined} */
  #figure;
  /** @type {Controls} of the tree in the picture */
  #shown = {};

  /** @param {StepView} view */
  constructor(view) {
    this.view = view;
    this.root = find(view.root, ".editor", HTMLFormElement);
    this.node = find(this.root, "select", HTMLSelectElement);
    this.value = find(this.root, "[name=value]", HTMLInputElement);
    this.probability = find(this.root, "[name=probability]", HTMLInputElement);
    this.node.addEventListener("change", () => this.#markChosen());
    this.root.addEventListener("click", (event) => event.detail > 1 && event.preventDefault()); // a double click's second
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#change(event.submitter?.dataset.change);
    });
    find(this.root, "[data-action=close]", HTMLElement).addEventListener("click", () => this.close());
  }

  /**
   * Makes the nodes of a newly drawn tree clickable.
   * @param {Figure | undefined} figure none if the picture is of no game tree
   * @param {Controls} typed
   */
  attach(figure, typed) {
    [this.#figure, this.#shown] = [figure, typed];
    if (!figure) return this.close();
    this.probability.parentElement?.toggleAttribute("hidden", !/chance/i.test(typed.tree));
    const names = new Set([...figure.svg.querySelectorAll("g")].flatMap((group) => group.dataset.name ?? []));
    const sorted = [...names].sort((a, b) => a.length - b.length || a.localeCompare(b));
    setOptions(this.node, Object.fromEntries(sorted.map((name) => [name, name])));
    for (const name of names) {
      const shape = groupsNamed(figure.svg, name).at(-1);
      shape?.classList.add("pointable");
      shape?.addEventListener("click", () => this.open(name));
    }
    this.#markChosen();
  }

  /** @param {string} [name] of the node */
  open(name = this.node.value) {
    if (this.#catchUp()) return;
    clearErrors(this.root);
    this.root.reset();
    [this.root.hidden, this.node.value] = [false, name];
    this.#markChosen();
    this.value.focus({ preventScroll: true });
  }

  close() {
    this.root.hidden = true;
    this.#markChosen();
  }

  #markChosen() {
    const svg = this.#figure?.svg;
    svg?.querySelector(".chosen")?.classList.remove("chosen");
    if (svg && !this.root.hidden) groupsNamed(svg, this.node.value).at(-1)?.classList.add("chosen");
  }

  /** If a newer tree has been typed, shows that in place of editing the old one, and returns true. */
  #catchUp() {
    if (!this.view.isStale()) return false;
    this.close();
    this.view.solve();
    return true;
  }

  /**
   * @param {string | undefined} action
   * @returns {EditTreeRequest[]}
   */
  #changesFor(action) {
    const [set_value, set_probability] = [this.value.value, this.probability.value];
    if (action) return [{ [action]: true }];
    return set_probability.trim() ? [{ set_probability }, ...(set_value.trim() ? [{ set_value }] : [])] : [{ set_value }];
  }

  /** @param {string | undefined} action none sets what is typed */
  async #change(action) {
    if (this.root.ariaBusy || this.#catchUp()) return;
    this.root.ariaBusy = "true";
    clearErrors(this.root);
    try {
      const about = { node: this.node.value, several_players: this.#shown.algorithm === "MAXN" };
      let text = this.#shown.tree;
      for (const change of this.#changesFor(action)) ({ text } = await call("trees/edit", { text, ...about, ...change }));
      if (this.#catchUp()) return;
      if (action === "remove") this.close(); // its letter now names another node
      this.value.value = this.probability.value = "";
      await this.view.rewrite("tree", text);
    } catch (error) {
      showError(
        this.root,
        error instanceof ApiError ? error.detail.replace(/^line 1, column \d+: /, "") : messageOf(error),
      );
    } finally {
      this.root.ariaBusy = null;
    }
  }
}

/** @param {StepView} view */
export function offerEditing(view) {
  const editor = new TreeEditor(view);
  const opener = find(view.root, "[data-action=edit]", HTMLElement);
  opener.addEventListener("click", () => editor.open());
  /**
   * @param {Figure | undefined} figure
   * @param {Controls} typed
   */
  return (figure, typed) => {
    opener.hidden = !("tree" in typed);
    editor.attach(opener.hidden ? undefined : figure, typed);
  };
}
