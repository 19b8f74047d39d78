// One tap's trips to Python: read the records, ask, fetch what else it needs, and store its writes.

/** @import { Outcome, Tap } from "./types.js" */
import { ask } from "./engine.js";
import { plainRefusal } from "./feedback.js";
import { campaign } from "./scope.js";
import { now, root, settings } from "./site.js";
import { CampaignDeleted, commit, ReadFailed, read } from "./store.js";

/** Nearly every action reads these. Sending them unasked saves two trips. */
const USUAL_READS = ["preferences/device", "journal/count", "live-table/open"];
const MOST_TRIPS = 500;
const OUR_FAULT = "Something went wrong in the handbook itself. Nothing was changed.";

/** What each action of each widget last read, to send unasked next time. @type {Map<string, string[]>} */
const lastReads = new Map();

/** @param {HTMLElement} widget */
export const watched = (widget) => widget.dataset.watch?.split(" ").filter(Boolean) ?? [];

/**
 * @param {Tap} tap
 * @returns {Promise<Outcome>}
 */
export async function run(tap) {
  try {
    return await makeTrips(tap);
  } catch (error) {
    if (error instanceof ReadFailed || error instanceof CampaignDeleted)
      return { refusal: plainRefusal(error.message) };
    console.error(error);
    return { refusal: plainRefusal(OUR_FAULT) };
  }
}

/**
 * @param {Tap} tap
 * @returns {Promise<Outcome>}
 */
async function makeTrips({ widget, action, form, subject, prompt = {} }) {
  const job = `${widget.id} ${action}`;
  const queries = new Set([
    ...watched(widget),
    ...(action ? (lastReads.get(job) ?? USUAL_READS) : []),
  ]);
  for (let trip = 0; trip < MOST_TRIPS; trip++) {
    const seen = await read(queries);
    const texts = [...seen].map(([query, rows]) => [
      query,
      Object.fromEntries(rows.map((row) => [row.key, row.text])),
    ]);
    const reply = await ask({
      id: widget.id,
      widget: widget.dataset.type ?? "",
      options: JSON.parse(widget.dataset.options ?? "{}"),
      records: Object.fromEntries(texts),
      site: settings.site,
      now: now(),
      campaign,
      action,
      form,
      subject,
      prompt,
      root,
    });
    if (reply.fault) console.error(reply.fault);
    if ("needs" in reply) {
      for (const query of reply.needs) queries.add(query);
    } else if (!("writes" in reply)) {
      return reply;
    } else if (await commit(reply.writes, seen)) {
      lastReads.set(job, reply.reads);
      return reply;
    }
    // If another tab wrote first, nobody has seen this result: run the tap again on top of theirs.
  }
  throw new Error(`${widget.id} asks for records without end.`);
}
