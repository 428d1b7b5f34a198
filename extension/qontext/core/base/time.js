// When a turn was said, and which days a sentence speaks of.
import { div, mod } from "./arithmetic.js";
import { typeName } from "./checks.js";
import { lookup } from "./lists.js";
import { head, strip } from "./strings.js";
import * as T from "../tables.js";

/**
 * The number of a day, from 1 for 1 January of the year 1. A day or month past its end runs into the next.
 * @param {number} year
 * @param {number} month
 * @param {number} day
 */
function ordinal(year, month, day) {
  const years = year + div(month + 9, 12) - 1;
  const leapDays = div(years, 4) - div(years, 100) + div(years, 400);
  return 365 * years + leapDays + div(153 * mod(month + 9, 12) + 2, 5) + day - 306;
}

/**
 * A turn's time in one spelling of ISO 8601, to the second. The date stays the speaker's own, whatever the zone.
 * @param {unknown} when
 */
export function moment(when) {
  if (when == null) return null;
  if (when instanceof Date && Number.isNaN(when.getTime())) throw new RangeError("when is an invalid Date");
  const text = when instanceof Date ? when.toISOString() : when;
  if (typeof text !== "string") throw new TypeError(`when must be a Date or an ISO 8601 string, not ${typeName(when)}`);
  const match = T.ISO_MOMENT.match(strip(head(text, 100), " \r\n"));
  const shown = JSON.stringify(head(text, 40));
  if (!match)
    throw new RangeError(`when must be an ISO 8601 date such as 2025-03-10 or 2025-03-10T09:00, not ${shown}`);
  const [, year, month, day, hour = "00", minute = "00", second = "00", written = ""] = match;
  const zone = written.replace(":", "").replace(/z/i, "+00");
  const days = ordinal(+year, +month + 1, 0) - ordinal(+year, +month, 0);
  const realDate = +year > 0 && +month > 0 && +month < 13 && +day > 0 && +day <= days;
  const realTime = +hour < 24 && +minute < 60 && +second < 60 && +zone.slice(1, 3) < 24 && +zone.slice(3) < 60;
  if (!realDate || !realTime) throw new RangeError(`when is no real date and time: ${shown}`);
  const date = `${year}-${month}-${day}`;
  return match[4]
    ? `${date}T${hour}:${minute}:${second}${zone && `${zone.slice(0, 3)}:${zone.slice(3) || "00"}`}`
    : date;
}

/** @param {string} when */
export const yearOf = (when) => Number(when.slice(0, 4));

/** @param {string | null} when */
export const dayOf = (when) => (when ? ordinal(yearOf(when), +when.slice(5, 7), +when.slice(8, 10)) : 0);

/**
 * A time in minutes, in UTC if it has an offset.
 * @param {string} when
 */
export function minuteOf(when) {
  const offset = (60 * +when.slice(20, 22) + +when.slice(23, 25)) * (when[19] === "-" ? -1 : 1);
  return 1440 * dayOf(when) + 60 * +when.slice(11, 13) + +when.slice(14, 16) - offset;
}

/**
 * Whether one moment is surely before another. They are compared as instants if both have an offset, by their days if
 * one has no time, and else by their clocks.
 * @param {string | null} one
 * @param {string | null} other
 */
export function isBefore(one, other) {
  if (!one || !other) return false;
  const length = Math.min(one.length, other.length);
  if (length <= "2025-03-10T09:00:00".length) return one.slice(0, length) < other.slice(0, length);
  const second = (/** @type {string} */ when) => 60 * minuteOf(when) + Number(when.slice(17, 19));
  return second(one) < second(other);
}

/**
 * The first date that a text names, as [year, month, day], with 0 for what it leaves open.
 * @param {string} low
 * @returns {[number, number, number] | null}
 */
export function calendarDate(low) {
  for (const match of T.CALENDAR_DATE.all(low)) {
    const [, isoYear, isoMonth, isoDay, dayBefore, month, dayAfter, year, yearAlone] = match;
    if (!month) return [Number(isoYear ?? yearAlone), Number(isoMonth ?? 0), Number(isoDay ?? 0)];
    const day = dayBefore ?? dayAfter;
    if (day || year || (T.MONTHS.includes(month) && month !== "may") || low.endsWith("in ", match.index)) {
      return [Number(year ?? 0), lookup(T.MONTH_NUMBERS, month), Number(day ?? 0)];
    }
  }
  return null;
}

/**
 * The first and last day of a date that may leave its day or month open.
 * @param {number} year
 * @param {number} month
 * @param {number} day
 */
export function period(year, month, day) {
  if (day) return [ordinal(year, month, day), ordinal(year, month, day)];
  return [ordinal(year, month || 1, 1), ordinal(year, (month || 12) + 1, 0)];
}

/** @param {number} day */
const around = (day, slack = 0) => [day - slack, day + slack];

/**
 * The first and last day that a text said at `when` can mean. It guides ranking only, so it may be generous.
 * @param {string} low
 * @param {string} when
 */
export function daysMeant(low, when) {
  const named = calendarDate(low);
  if (named) return period(named[0] || yearOf(when), named[1], named[2]);
  const match = T.RELATIVE_DATE.search(low);
  if (!match) return null;
  const [, near, direction, unit, count, countedUnit] = match;
  const today = dayOf(when);
  if (near) return around(today + lookup(T.DAYS_AHEAD, near));
  if (!direction) {
    const number = T.DIGITS.match(count) ? Number(count) : (T.NUMBER_WORDS.get(count) ?? (count === "a" ? 1 : 3));
    const days = lookup(T.DAYS_IN, countedUnit);
    return around(today - number * days, div(days, 2) + 1);
  }
  const sign = direction === "last" || direction === "past" ? -1 : 1;
  const weekday = T.WEEKDAY_NUMBERS.get(unit);
  if (weekday !== undefined) return around(today + sign * (mod(sign * (weekday - (today - 1)) + 6, 7) + 1));
  if (unit === "year") return period(yearOf(when) + sign, 0, 0);
  if (unit !== "month") return around(today + sign * lookup(T.DAYS_IN, unit), 4);
  const months = Number(when.slice(5, 7)) + sign - 1;
  return period(yearOf(when) + div(months, 12), mod(months, 12) + 1, 0);
}
