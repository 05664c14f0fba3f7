// A pupil with no browser, who follows the protocol as the page does.
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./host.js";

export class Pupil {
  state = null;
  #isFollowing = false;
  #ending = new AbortController();

  /** By the short address and the code. */
  static async join(address, code, name) {
    const body = new URLSearchParams({ code });
    const door = await fetch(address, { method: "POST", body, redirect: "manual" });
    const pupil = new Pupil();
    pupil.link = new URL(door.headers.get("Location"), address).href;
    pupil.token = (await pupil.send("join", { name })).token;
    return pupil;
  }

  async send(path, message) {
    const headers = { "Content-Type": "application/json", "X-Guest": this.token ?? "" };
    const body = JSON.stringify(message);
    return (await fetch(this.link + path, { method: "POST", headers, body })).json();
  }

  async #follow() {
    const options = { headers: { "X-Guest": this.token }, signal: this.#ending.signal };
    while (!options.signal.aborted) {
      try {
        const after = this.state ? `?after=${this.state.version}` : "";
        const reply = await fetch(`${this.link}state${after}`, options);
        if (reply.status === 200) this.state = await reply.json();
        else if (reply.status !== 204) throw new Error(reply.statusText);
      } catch {
        this.state = null;
        await sleep(100);
      }
    }
  }

  /** From the first call on, the pupil stays connected. */
  sees(awaited, look) {
    if (!this.#isFollowing) this.#follow();
    this.#isFollowing = true;
    return until(awaited, () => this.state && look(this.state) && this.state);
  }

  /** Returns whether the answer was taken. */
  async choose(words) {
    const { ticket, question } = this.state;
    const choice = question.choices.indexOf(words);
    return (await this.send("act", { action: "answer", ticket, choice })).done;
  }

  leave() {
    this.#ending.abort();
  }
}
