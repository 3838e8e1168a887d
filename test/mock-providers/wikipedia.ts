import type { MockRequest, MockService } from "./service";
import { wikivoyage } from "./wikivoyage";

const COORDINATES = new Map([
  ["Lisbon", { lat: 38.725, lon: -9.15 }],
  ["Springfield", { lat: 37.21, lon: -93.29 }],
  ["Springfield, Illinois", { lat: 39.8, lon: -89.65 }],
]);

/** A drawn landscape, in a colour of its own. */
function picture(path: string): string {
  const hue = (path.length * 47) % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="375"><path d="M0 0h500v375H0z" fill="hsl(${hue} 55% 72%)"/><circle cx="380" cy="120" r="40" fill="#ffe9b0"/><path d="M0 375V250l140-110 130 120 90-60 140 90v85z" fill="hsl(${hue} 35% 32%)"/></svg>`;
}

function article(title: string) {
  const position = COORDINATES.get(title);
  const coordinates = position && [{ ...position, primary: true, globe: "earth" }];
  return { ns: 0, title, pageimage: `${title.replaceAll(" ", "_")}.jpg`, coordinates };
}

/** A file on Commons is "missing" from Wikipedia itself. */
function file(title: string, { headers }: MockRequest) {
  const name = encodeURIComponent(title.slice("File:".length));
  const extmetadata = {
    Artist: {
      value: '<a href="//commons.wikimedia.org/wiki/User:Example">Example &amp; Co</a>',
      source: "commons-desc-page",
    },
    LicenseShortName: { value: "CC BY-SA 4.0", source: "commons-desc-page", hidden: "" },
  };
  const urls = {
    thumburl: `http://${String(headers.host)}/wikipedia/thumb/500px-${name}`,
    descriptionurl: `https://commons.wikimedia.org/wiki/File:${name}`,
  };
  return {
    ns: 6,
    title,
    missing: true,
    known: true,
    imagerepository: "shared",
    imageinfo: [{ ...urls, extmetadata }],
  };
}

export const wikipedia: MockService = {
  answer(request) {
    if (request.path.startsWith("/thumb/"))
      return {
        headers: { "content-type": "image/svg+xml", "access-control-allow-origin": "*" },
        body: picture(request.path),
      };
    const given = request.query.get("titles")?.split("|") ?? [];
    if (given.length > 50) return { body: { error: { code: "toomanyvalues", info: "The limit is 50." } } };
    const titles = given.map((from) => ({ fromencoded: false, from, to: from.replaceAll("_", " ") }));
    const pages = titles.map(({ to }) => (to.startsWith("File:") ? file(to, request) : article(to)));
    return {
      body: {
        batchcomplete: true,
        query: { normalized: titles.filter(({ from, to }) => from !== to), pages },
      },
    };
  },
  empty: (request) => wikivoyage.empty(request),
  errorBody: (message) => wikivoyage.errorBody(message),
};
