// Flash cards one at a time, on a Leitner schedule that only this browser keeps.
"use strict";

(() => {
  const STORE = "hayra-cards";
  // The days that a card waits in each box. A miss sends it to box 0.
  const WAITS = [0, 1, 3, 7, 14, 30];
  const NEW_BOX = 1;
  const CARDS_BEFORE_RETRY = 2;
  const KEYS = { Space: "turn", Digit1: "missed", Numpad1: "missed", Digit2: "knew", Numpad2: "knew" };

  let records = {};
  let deck, cards, queue, roundSize, listed;

  // Storage can be blocked, as in a frame. The schedule then lasts as long as the page.
  function load() {
    try {
      records = { ...records, ...JSON.parse(localStorage.getItem(STORE)) };
    } catch {}
  }
  function save(card, record) {
    load();
    records[card.dataset.card] = record;
    try {
      localStorage.setItem(STORE, JSON.stringify(records));
    } catch {}
  }

  const midnightIn = (days) => new Date().setHours(24 * days, 0, 0, 0);
  const recordOf = (card) => ({ box: NEW_BOX, due: 0, ...records[card.dataset.card] });
  const isDue = (card) => !(recordOf(card).due > Date.now());

  function state() {
    if (listed) return "listed";
    if (!queue.length) return "done";
    return queue[0].open ? "answered" : "asking";
  }

  function draw() {
    deck.dataset.state = state();
    for (const card of cards) card.hidden = !listed && card !== queue[0];
    for (const part of deck.querySelectorAll("[data-when]")) {
      part.hidden = !part.dataset.when.split(" ").includes(state());
    }
    const known = roundSize - queue.length;
    Object.assign(deck.querySelector("progress"), { max: roundSize || 1, value: known });
    deck.querySelector("[data-tally]").textContent = `${known} / ${roundSize}`;
  }

  function deal(chosen) {
    queue = chosen.sort((a, b) => recordOf(a).box - recordOf(b).box);
    roundSize = queue.length;
    show(false);
  }

  function show(asList) {
    listed = asList;
    for (const card of cards) card.open = false;
    draw();
  }

  function grade(knew) {
    const card = queue.shift();
    if (!knew) {
      save(card, { box: 0, due: 0 });
      queue.splice(CARDS_BEFORE_RETRY, 0, card);
    } else if (isDue(card)) {
      // Knowing a card before it is due says little, and does not move it up.
      const box = Math.min(recordOf(card).box + 1, WAITS.length - 1);
      save(card, { box, due: midnightIn(WAITS[box]) });
    }
    show(false);
  }

  const ACTIONS = {
    turn: () => (queue[0].open = true),
    missed: () => grade(false),
    knew: () => grade(true),
    again: () => deal([...cards]),
    list: () => show(true),
    study: () => show(false),
  };

  function act(name) {
    ACTIONS[name]();
    draw();
    deck.querySelector(".card:not([hidden]) summary, .notice:not([hidden])").focus();
  }

  function start() {
    deck = document.querySelector(".deck");
    if (!deck) return;
    cards = [...deck.querySelectorAll(".card")];
    load();
    deal(cards.filter(isDue));
    deck.addEventListener("toggle", draw, true);
    deck.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-do]");
      if (button) act(button.dataset.do);
    });
  }

  // Keys go by their place, so that they work under an Arabic layout too.
  document.addEventListener("keydown", (event) => {
    const name = KEYS[event.code];
    if (!name || !deck || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const taken = name === "turn" ? "select, summary, button" : "select";
    if (event.target.closest(taken) || state() !== (name === "turn" ? "asking" : "answered")) return;
    event.preventDefault();
    act(name);
  });

  document.addEventListener("htmx:after:swap", start);
  start();
})();
