// Which campaign this page has open, and where its records lie among the others.
//
// A page never changes campaign: switching reloads it. So no tap, prompt or cache can cross over.

import { root } from "./site.js";

/** Its keys are stored bare, as they were before there were campaigns. */
export const FIRST = "first";
/** The folders that belong to the device, and so to every campaign. */
export const SHARED = ["campaigns/", "preferences/"];
/** Starts the key of another campaign's record, "~ID/log/1". It sorts after every bare key. */
export const ELSEWHERE = "~";

const CHOICE = `${root} campaign`;

/** The id of the open campaign. A tab keeps its own, and a new tab takes the last one chosen. */
export const campaign = chosen();
/** What this campaign's keys start with in storage. */
export const prefix = prefixOf(campaign);

/** The campaign that a page loaded now would open. */
export function chosen() {
  try {
    const id = sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE) ?? FIRST;
    sessionStorage.setItem(CHOICE, id);
    return id;
  } catch {
    return FIRST;
  }
}

/**
 * Have the next page load open this campaign. False if the browser will not remember it.
 * @param {string} id
 */
export function choose(id) {
  try {
    sessionStorage.setItem(CHOICE, id);
  } catch {
    return false;
  }
  try {
    localStorage.setItem(CHOICE, id);
  } catch {
    // It is full. This tab still switches.
  }
  return true;
}

/** @param {string} id */
export function prefixOf(id) {
  return id === FIRST ? "" : `${ELSEWHERE}${id}/`;
}

/** @param {string} key */
export const isShared = (key) => SHARED.some((folder) => key.startsWith(folder));

/**
 * The campaign that a key names, and the rest of the key.
 * @param {string} key
 * @param {string} otherwise whose it is if it names none
 */
export function split(key, otherwise = campaign) {
  if (!key.startsWith(ELSEWHERE)) return [otherwise, key];
  const slash = key.indexOf("/");
  return [key.slice(1, slash), key.slice(slash + 1)];
}

/**
 * A key or a query, as the database knows it.
 * @param {string} key
 */
export function toStored(key) {
  const [id, rest] = split(key);
  return isShared(key) ? key : prefixOf(id) + rest;
}

/**
 * A stored key, as this page knows it: bare if it is the open campaign's or the device's.
 * @param {string} stored
 */
export function fromStored(stored) {
  const [id, rest] = split(stored, FIRST);
  return id === campaign || isShared(stored) ? rest : `${ELSEWHERE}${id}/${rest}`;
}
