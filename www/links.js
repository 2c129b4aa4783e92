// Links to a game that stands in somebody's page. The game's part comes after the page's own
// address: /post#replay=CODE, or /post#game=NAME&replay=CODE if it is not the page's first game.

/** Mail and chat programs escape some of a link's punctuation, so both forms are matched. */
const LINK = new RegExp(
  '(?:#|%23)(?:game=(?<game>[^&#]*)&(?:amp;)?)?'
  + '(?<content>(?:replay|level|challenge|daily|puzzle)(?:=|%3D).*)$',
  'i',
);

/**
 * A query parameter of the page that holds an escaped `#`, but is not a link to the game: it holds
 * another address, or more parameters follow it.
 */
const IN_PARAMETER
  = /^[^#]*[?&][^&#]*=(?:[^&#]*(?:\/|%2F)[^&#]*%23|[^&#]*%23[^&#]*%3D[^&#]*&)[^#]*/i;

/** A link to a day may have it in the query, as the site's own links do. */
const DAY_IN_QUERY = /\?(?<content>(?:challenge|daily|puzzle)=\d{4}-\d\d-\d\d)(?:&|(?=#)|$)/;

/** A fragment that a router reads as a page of its own, unlike a heading's anchor. */
const ROUTE = /^[^#]*#[/!]/;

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
  const found = LINK.exec(address.replace(IN_PARAMETER, '')) ?? DAY_IN_QUERY.exec(address);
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
function pageOf(address) {
  const rest = findLink(address)?.rest ?? address;
  return rest.split('#', ROUTE.test(rest) ? 2 : 1).join('#');
}

/**
 * The page that a shared link leads to. A query, a `;parameter` or a login may tell who the visitor
 * is, whatever its name, so only a query that the site's owner wrote is kept.
 * @param {string | null} [chosen] An address that the owner gave, which may be relative.
 */
export function publicAddress(chosen) {
  const page = (chosen && resolve(chosen)) || new URL(pathOf(location.href) + currentRoute());
  const address = pathOf(page.href) + page.search + page.hash;
  if (page.protocol.startsWith('http')) return address;
  // The folders of a file on disk are private too.
  return page.protocol === 'file:' ? address.replace(/[^?#]*\//, '') : 'snake.html';
}

/**
 * Makes an address absolute. Undefined if it cannot be parsed.
 * @param {string} address
 */
function resolve(address) {
  try {
    return new URL(address, pathOf(document.baseURI));
  } catch {
    return undefined;
  }
}

/** The page's canonical link with the present route, unless that link leads to another origin. */
export function canonicalAddress() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector('[rel~=canonical i]'));
  const href = link?.getAttribute('href');
  return href && link?.href.startsWith(`${origin}/`) ? href.split('#')[0] + currentRoute() : null;
}

/** Tells this page from the site's others, and is the same at every visit. */
export function pageName() {
  const query = resolve(canonicalAddress() ?? '')?.search ?? '';
  return pathOf(location.pathname) + query + currentRoute();
}

/**
 * An address without its login, `;parameters`, query and fragment.
 * @param {string} address
 */
function pathOf(address) {
  return address.split(/[?#]/)[0].replace(/^(\w+:\/\/)[^/]*@/, '$1').replace(/;[^/]*/g, '');
}

/**
 * A hash router's route, such as `#/games`. It is cut before any `name=value`, which may be a token
 * that a sign-in left there.
 */
function currentRoute() {
  const [, route] = pageOf(location.href).split('#');
  return route ? `#${pathOf(route).replace(/&.*|[^/&]*=.*/, '')}` : '';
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
  // A router's own navigation fires no `hashchange`. The timeout lets the router finish first.
  /** @type {{navigation?: EventTarget}} */ (window).navigation?.addEventListener(
    'currententrychange',
    (/** @type {Event & {from?: {url: string | null}}} */ { from }) =>
      setTimeout(changed, 0, from?.url ?? ''),
    { signal },
  );
}
