// Server-sent events, read with fetch: EventSource hides the heartbeats that show a line is alive.

import { reportTrouble } from "./announce.js";
import { backOff, Problem, root, showProblem, WAITING, whileRetrying } from "./api.js";

/** The server sends a comment every ten seconds. */
const SILENCE_MS = 25_000;

/**
 * Follows a stream until the returned function is called, reconnecting by itself. A hidden tab
 * lets its stream go, because a browser opens only six connections to a host.
 * @param {string} path Relative to /api/v1.
 * @param {(state: any, first: boolean) => void} onState `first` marks the state sent on connecting,
 *   which is true even if its version is lower than the last one seen, as after a restore.
 * @param {(problem: Problem) => void} [onRefused] The stream is gone or not ours; following ends.
 * @returns {() => void}
 */
export function follow(path, onState, onRefused = showProblem) {
  let run = new AbortController();

  function restart() {
    run.abort();
    run = new AbortController();
    if (!document.hidden) keepListening(run.signal);
  }

  function stop() {
    run.abort();
    document.removeEventListener("visibilitychange", restart);
    removeEventListener("online", restart);
  }

  /** @param {AbortSignal} signal */
  async function keepListening(signal) {
    signal.addEventListener("abort", () => reportTrouble(signal, null));
    for (let failures = 0; !signal.aborted; failures++) {
      let first = true;
      let failure;
      try {
        for await (const line of lines(path, signal)) {
          if (line.startsWith(": unavailable")) {
            reportTrouble(signal, WAITING);
            first = true;
          } else if (line.startsWith(": alive")) {
            // No state follows if nothing changed during the trouble.
            reportTrouble(signal, null);
          } else if (line.startsWith("data:") && !signal.aborted) {
            reportTrouble(signal, null);
            failures = 0;
            deliver(line.slice("data:".length), first);
            first = false;
          }
        }
      } catch (error) {
        if (error instanceof Problem && error.status < 500 && error.status !== 429) {
          stop();
          return onRefused(error);
        }
        failure = error;
      }
      // One drop is routine, as when a gateway is replaced.
      if (failures > 0 && !signal.aborted) reportTrouble(signal, whileRetrying(failure));
      await backOff(failures);
    }
  }

  /**
   * @param {string} json
   * @param {boolean} first
   */
  function deliver(json, first) {
    try {
      onState(JSON.parse(json), first);
    } catch (error) {
      reportError(error); // A fault in the page is not a lost connection.
    }
  }

  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  restart();
  return stop;
}

/**
 * The lines of one connection, which is dropped if it falls silent.
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function* lines(path, signal) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  signal.addEventListener("abort", drop);
  let watchdog = setTimeout(drop, SILENCE_MS);
  try {
    const response = await fetch(`${root}/api/v1${path}`, {
      headers: { Accept: "text/event-stream" },
      cache: "no-store",
      signal: connection.signal,
    });
    if (!response.ok || !response.body) throw await Problem.of(response);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
      const received = (unfinished + chunk.value).split("\n");
      unfinished = received.pop() ?? "";
      yield* received;
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", drop);
  }
}
