// Requests to the server.

/** It lies above the server's own time-out, whose answer says more. */
const patience = 25_000;

/** The server could not be reached, or a proxy answered in its place. */
export class NoAnswer extends Error {}

/**
 * Posts a text as it is, and any other body as JSON. With no body it gets. It throws the server's refusal, or NoAnswer.
 * @param {string} route
 * @param {string | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  let response, answer;
  try {
    response = await fetch(route, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "object" ? JSON.stringify(body) : body,
      signal: AbortSignal.any([AbortSignal.timeout(patience), ...(signal ? [signal] : [])]),
    });
    answer = await response.json();
  } catch {
    if (response && response.status >= 400 && response.status < 500) throw new Error(`The server refuses this: status ${response.status}.`);
    throw new NoAnswer("The server does not answer. Is utter up still running?");
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
