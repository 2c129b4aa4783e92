// Links to a game that stands in somebody's page. The page's path, query and route are its own, and
// the game's part comes last: /post?id=7#replay=CODE, or #game=NAME&replay=CODE if it is not the
// page's first game.

/** Mail and chat programs escape some of a link's marks. */
const LINK = new RegExp(
  '(?:#|%23)(?:game=(?<game>[^&#]*)&(?:amp;)?)?'
  + '(?<content>(?:replay|level|challenge|daily|puzzle)(?:=|%3D).*)$',
  'i',
);

/** A link to a day may have it in the query, as the site's own links do. */
const DAY_IN_QUERY = /\?(?<content>(?:challenge|daily)=\d{4}-\d\d-\d\d)(?:&|(?=#)|$)/;

/** A fragment that a router reads as a page of its own, unlike a heading's anchor. */
const ROUTE = /^[^#]*#[/!]/;

/** Parameters that sign a visitor in, or tell who they are. */
const PRIVATE_NAME = /token|secret|passw|pwd|e-?mail|jwt|nonce|signature|credential|api.?key/i;

/** These may pick a page too, as in `?session=3`. Only a long value makes them a secret. */
const DOUBTFUL_NAME = /sess|auth(?!or)|(key|code|sid|sig|state|hash|ticket)$/i;
const SHORTEST_SECRET = 16;

/**
 * @typedef {object} Link
 * @property {string} game The name of the game that it is for, as in `linkStart`; or empty.
 * @property {string} fragment What that game is to open.
 * @property {string} rest The address without the link.
 */

/**
 * @param {string} address
 * @returns {Link | undefined}
 */
export function findLink(address) {
  const found = LINK.exec(address) ?? DAY_IN_QUERY.exec(address);
  if (!found?.groups) return;
  const { game = '', content } = found.groups;
  const rest = address.replace(found[0], found[0].endsWith('&') ? '?' : '');
  // Unlike `decodeURIComponent`, this does not throw on a damaged name.
  const name = new URLSearchParams(`game=${game}`).get('game') ?? '';
  return { game: name, fragment: `#${content}`, rest };
}

/**
 * The page that an address names, without a link or an anchor.
 * @param {string} address
 */
export function pageOf(address) {
  const rest = findLink(address)?.rest ?? address;
  return rest.split('#', ROUTE.test(rest) ? 2 : 1).join('#');
}

/**
 * The page that a visitor is on, without what they would not want to pass on to a friend.
 * @param {string} address
 */
export function publicPageOf(address) {
  const withoutLogin = pageOf(address).replace(/^(\w+:\/\/)[^/]*@/, '$1');
  // A route has a query of its own.
  return withoutLogin.replace(/\?([^#]*)/g, (_, query) => {
    const kept = query.split('&').filter(isPublic).join('&');
    return kept && `?${kept}`;
  });
}

/** @param {string} parameter Such as `page_id=7`. */
function isPublic(parameter) {
  const [[name, value] = ['', '']] = new URLSearchParams(parameter);
  return !PRIVATE_NAME.test(name) && !(DOUBTFUL_NAME.test(name) && value.length >= SHORTEST_SECRET);
}

/**
 * What comes before `replay=CODE` in a link.
 * @param {string} address
 * @param {string} game Its name among the page's games. The first needs none.
 */
export function linkStart(address, game) {
  return `${pageOf(address)}#${game && `game=${encodeURIComponent(game)}&`}`;
}

/**
 * Calls `listener` when the address changes within the page. A link to another page is for a game
 * that a router has yet to show.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function followAddress(listener, signal) {
  /** @param {string} before */
  function changed(before) {
    if (!signal.aborted && pageOf(before) === pageOf(location.href)) listener();
  }
  addEventListener('hashchange', ({ oldURL }) => changed(oldURL), { signal });
  // A router's own links bring no `hashchange`. It is left to finish before the game acts.
  /** @type {{navigation?: EventTarget}} */ (window).navigation?.addEventListener(
    'currententrychange',
    (/** @type {Event & {from?: {url: string | null}}} */ { from }) =>
      setTimeout(changed, 0, from?.url ?? ''),
    { signal },
  );
}
