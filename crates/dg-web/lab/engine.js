// A worker for one purpose, in which only the newest request matters.

/** @import { Jobs } from "./worker.js" */
/** @typedef {{ job: string, args: unknown[], resolve(result: any): void, reject(problem: unknown): void }} Request */

/** How long outdated work may keep a newer request waiting before its worker is ended. */
const PATIENCE = 400;
/** WebAssembly never returns memory, so a worker that ran this long is not kept. */
const HEAVY = 3000;

const module = fetch(new URL("../package/built/dg_bg.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile);

export class Engine {
  /** @type {Promise<Worker> | null} */ #worker = null;
  /** @type {Request | null} */ #running = null;
  /** @type {Request | null} */ #waiting = null;
  #started = 0;
  #timer = 0;

  get isBusy() {
    return this.#running !== null;
  }

  /**
   * Rejects with a `Problem`. A request that is dropped for a newer one never settles.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  run(job, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting = { job, args, resolve, reject };
      if (!this.#running) return this.#next();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#restart(), this.#started + PATIENCE - performance.now());
    });
  }

  /** Drops all requests. */
  stop() {
    this.#waiting = null;
    if (this.#running) this.#restart();
  }

  /** Drops all requests, and frees the worker until the next. */
  close() {
    this.#waiting = null;
    this.#restart();
  }

  #restart() {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = null;
    this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    const request = this.#waiting;
    [this.#running, this.#waiting, this.#started] = [request, null, performance.now()];
    if (!request) return;
    const fail = (/** @type {unknown} */ cause) =>
      this.#settle(request, { problem: { message: `dg did not start: ${cause}` } });
    (this.#worker ??= spawn()).then((worker) => {
      worker.onmessage = ({ data }) => this.#settle(request, data);
      worker.onerror = (event) => {
        this.#worker = null;
        fail(event.message ?? "its worker was not found");
      };
      worker.postMessage({ job: request.job, args: request.args });
    }, fail);
  }

  /** @param {Request} request @param {{ result?: unknown, problem?: unknown }} reply */
  #settle(request, { result, problem }) {
    if (request !== this.#running) return;
    if (performance.now() - this.#started > HEAVY) this.#restart();
    else this.#next();
    if (problem) request.reject(problem);
    else request.resolve(result);
  }
}

async function spawn() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(await module);
  return worker;
}
