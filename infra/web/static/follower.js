// Keeps a view up to date with its editors: it waits for a pause in the typing, shows that it is waiting, and outlasts a server's restart.

import { button } from "./dom.js";
import { ask, messageOf, NoAnswer } from "./server.js";

const typingPause = 150;
const waitWorthShowing = 500;
const retryPause = 1000;

/** @template Answer */
export class Follower {
  #pending = new AbortController();
  #timer = 0;

  /**
   * @param {HTMLElement} view It has a ".status", and is "stale" while what it shows is not of its text.
   * @param {string} route
   * @param {(answer: Answer) => void} show
   */
  constructor(view, route, show) {
    this.view = view;
    this.route = route;
    this.show = show;
    /** Whether the last answer that was shown is that of the last request. */
    this.isCurrent = false;
  }

  /**
   * A newer request cancels the one before, so that a slow answer cannot replace a later one.
   * @param {object} request
   */
  follow(request, pause = typingPause) {
    this.stop();
    this.#timer = setTimeout(() => this.#send(request), pause);
  }

  stop() {
    this.isCurrent = false;
    this.#pending.abort();
    clearTimeout(this.#timer);
  }

  /** @param {object} request */
  async #send(request) {
    const { signal } = (this.#pending = new AbortController());
    const sign = (this.#timer = setTimeout(() => this.#tell("waiting", "Waiting for the server…"), waitWorthShowing));
    try {
      const answer = await ask(this.route, request, signal).finally(() => clearTimeout(sign));
      if (signal.aborted) return;
      this.#tell("");
      this.isCurrent = true;
      this.show(answer);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof NoAnswer) {
        this.#tell("trouble", `${error.message} Trying again…`);
        this.follow(request, retryPause);
      } else {
        this.#tell("trouble", messageOf(error), " ", button({}, () => this.follow(request, 0), "Try again"));
      }
    }
  }

  /**
   * @param {"" | "waiting" | "trouble"} kind
   * @param {...(Node | string)} content
   */
  #tell(kind, ...content) {
    const status = /** @type {HTMLElement} */ (this.view.querySelector(".status"));
    status.dataset.kind = kind;
    status.replaceChildren(...content);
    this.view.classList.toggle("stale", kind !== "");
  }
}
