// A web server that is spoken to in JSON. No other address is ever called: not even a redirect's.

import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { within } from './deadline.js';

/** A longer reply is cut here, so one that never ends cannot fill the memory. */
const LONGEST_REPLY = 65_536;

/** @typedef {{ status?: number, text: string }} Reply */

export class Server {
  #address;
  #client;
  #agent;
  /** Whether the server keeps connections alive. Undefined until that is known. @type {boolean=} */
  #keepsConnections;

  /** @param {string} address */
  constructor(address) {
    this.#address = new URL(address);
    // Unlike `fetch`, these modules allow any port, and a password in the address.
    this.#client = this.#address.protocol === 'https:' ? https : http;
    this.#agent = new this.#client.Agent({ keepAlive: true });
  }

  /**
   * Posts `body` to `path`, under the server's address, or with no body gets it. Resolves with
   * undefined if the reply is not whole in time, and rejects if the connection fails.
   * @param {string} path
   * @param {object | undefined} body
   * @param {number} limitMs
   */
  async call(path, body, limitMs) {
    const url = new URL(this.#address);
    if (path) url.pathname = url.pathname.replace(/\/*$/, `/${path}`);
    const giveUp = new AbortController();
    const reply = await within(limitMs, this.#exchange(url, body, giveUp.signal));
    if (!reply) giveUp.abort();
    return reply;
  }

  close() {
    this.#agent.destroy();
  }

  /**
   * @param {URL} url
   * @param {object | undefined} body
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  async #exchange(url, body, signal) {
    const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
    const agent = this.#keepsConnections !== false && this.#agent;
    const request = this.#client.request(url, { ...body && post, agent, signal });
    // After the response has begun, an error is thrown where its body is read.
    request.on('error', () => {}).end(body && JSON.stringify(body));
    try {
      const [response] = await once(request, 'response');
      if (request.reusedSocket) this.#keepsConnections = true;
      return await replyIn(response);
    } catch (error) {
      // Some servers close every connection without saying so, which shows at the second call.
      // No other call is ever repeated.
      if (this.#keepsConnections || !request.reusedSocket || !isHangUp(Object(error))) throw error;
      this.#keepsConnections = false;
      return this.#exchange(url, body, signal);
    }
  }
}

/** @param {{ code?: string }} error */
export function isHangUp({ code }) {
  return code === 'ECONNRESET' || code === 'EPIPE';
}

/** @param {http.IncomingMessage} response */
async function replyIn(response) {
  let text = '';
  for await (const part of response.setEncoding('utf8')) {
    text += part;
    if (text.length > LONGEST_REPLY) break;
  }
  return { status: response.statusCode, text: text.slice(0, LONGEST_REPLY) };
}
