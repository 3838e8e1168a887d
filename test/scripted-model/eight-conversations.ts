// Model-written replies to eight requests that a planner with no knowledge of its own gets wrong.
import type { ScriptedReply } from "./script";
import { ROLES, task } from "./sensible-model";

type Calls = NonNullable<ScriptedReply["calls"]>;
/** `submits` has each specialist's submissions, in order. */
export type Exchange = { say: string; calls: Calls; submits?: Record<string, object[]> };

const brief = (args: object) => ({ name: "update_brief", args });
const edit = (args: object) => ({ name: "edit_trip", args });
const planning = (args: object) => [brief(args), ...ROLES.map((role) => task(role))];
const visit = (start: string, title: string, minutes: number, at?: number[], more = {}) => ({
  title,
  start,
  minutes,
  at,
  ...more,
});
const meal = (start: string, title: string, at: number[], more = {}) =>
  visit(start, title, 75, at, { kind: "meal", ...more });
const day = (date: string, ...entries: object[]) => ({ date, entries });
const spot = (name: string, at: number[], more = {}) => ({ name, at, why: "Worth it.", ...more });

const [THOMAS, BAHNHOF, KELLER] = [
  [51.3393, 12.3726],
  [51.3293, 12.3822],
  [51.3397, 12.3755],
];

export const CONVERSATIONS = {
  leipzig: [
    {
      say: "Manchester to Leipzig 14-17 May, two of us, we like Bach and beer",
      calls: planning({
        origin: "Manchester",
        stops: [{ place: "Leipzig" }],
        departDate: "2027-05-14",
        returnDate: "2027-05-17",
        adults: 2,
        interests: ["Bach", "beer"],
      }),
      submits: {
        research: [
          {
            places: [
              {
                stop: "Leipzig",
                sights: [
                  spot("Bach Museum", [51.3388, 12.3722], {
                    minutes: 90,
                    tags: ["music", "Bach"],
                    closedOn: ["mon"],
                    price: "low",
                  }),
                  spot("Allotment Museum", [51.3388, 12.3578], { minutes: 120 }),
                  spot("Mendelssohn House", [51.3372, 12.3842], { minutes: 60 }),
                  spot("Astray Hall", [12.37, 51.33], { minutes: 60 }),
                ],
                eat: [spot("Ohne Bedenken", [51.3577, 12.3675]), spot("Zill's Tunnel", [51.3409, 12.3731])],
              },
            ],
          },
        ],
        booking: [
          {
            legs: [
              {
                from: "Manchester",
                to: "Leipzig",
                toAirport: "BER",
                note: "Take FR 1144. Then take the train.",
                price: 20,
              },
            ],
            tips: [{ note: "Gewandhaus tickets", bookBy: "2027-03-01", price: 40 }],
          },
        ],
        itinerary: [
          {
            days: [
              {
                ...day(
                  "2027-05-15",
                  visit("10:00", "Bach Museum", 120, [51.3388, 12.3722]),
                  meal("12:30", "Auerbachs Keller", KELLER),
                  visit("15:00", "Motet at St Thomas", 75, THOMAS, { price: 3 }),
                  meal("19:00", "Bayerischer Bahnhof", BAHNHOF, { note: "Order the Gose." }),
                ),
                ifWet: "The Grassi museums",
              },
            ],
          },
        ],
      },
    },
    {
      say: "where should we stay and eat? put it in the plan",
      calls: [
        edit({
          stays: [{ stop: "Leipzig", ...spot("Motel One Nikolaikirche", [51.3405, 12.3779], { price: 95 }) }],
          operations: [
            {
              op: "add",
              title: "Dinner at Stadtpfeiffer",
              kind: "meal",
              date: "2027-05-16",
              start: "19:00",
              at: [51.338, 12.3806],
            },
          ],
          reply: "Done.",
        }),
      ],
    },
  ],
  japan: [
    {
      say: "First time in Japan, 12 days in early April from San Francisco, couple, love food and hiking, hate crowds. You pick the route",
      calls: planning({
        origin: "San Francisco",
        stops: [
          { place: "Tokyo", nights: 3 },
          { place: "Tsumago, Japan", at: [35.5773, 137.5956], nights: 2 },
          { place: "Kanazawa", nights: 2 },
          { place: "Kyoto", nights: 4 },
        ],
        departDate: "2027-04-01",
        adults: 2,
        interests: ["food", "hiking"],
        otherWishes: ["hate crowds"],
      }),
      submits: {
        research: [
          {
            places: [
              {
                stop: "Kanazawa",
                sights: [spot("Kenrokuen", [36.5621, 136.6627], { minutes: 90, bestAt: "morning" })],
              },
            ],
          },
        ],
        booking: [
          {
            legs: [
              { from: "Tokyo", to: "Tsumago", by: "train", minutes: 210, price: 85 },
              { from: "Tsumago", to: "Kanazawa", by: "train", minutes: 270 },
            ],
          },
        ],
        itinerary: [
          {
            days: [
              day(
                "2027-04-06",
                visit("08:30", "Nakasendo to Magome", 210, [35.5266, 137.5676], { kind: "other" }),
              ),
              day(
                "2027-04-11",
                visit("06:30", "Fushimi Inari", 150),
                meal("12:00", "Omen", [35.0245, 135.7945]),
              ),
            ],
          },
        ],
      },
    },
    {
      say: "one night in a ryokan with onsen please",
      calls: [
        edit({
          operations: [
            { op: "set_nights", stop: "Kanazawa", nights: 1, length: "change" },
            {
              op: "add_stop",
              place: "Yamanaka Onsen, Japan",
              at: [36.2466, 136.3738],
              nights: 1,
              after: "Kanazawa",
              length: "change",
            },
          ],
          stays: [{ stop: "Yamanaka Onsen", ...spot("Kayotei", [36.2435, 136.3745], { price: 700 }) }],
          legs: [{ from: "Yamanaka Onsen", to: "Kyoto", by: "train", minutes: 140 }],
        }),
      ],
    },
  ],
  rome: [
    {
      say: "Rome 4 full days in October from Boston with my dad, power wheelchair, can't do any steps. Vatican and Colosseum are musts",
      calls: planning({
        origin: "Boston",
        stops: [{ place: "Rome", nights: 5 }],
        departDate: "2027-10-10",
        adults: 2,
        limitedMobility: true,
        mustSee: [{ name: "Vatican Museums" }, { name: "Colosseum" }],
        otherWishes: ["step-free"],
      }),
      submits: {
        research: [{ tips: [{ note: "Cobbles are hard on a power chair." }] }],
        booking: [
          { stays: [{ stop: "Rome", ...spot("Hotel Cosmopolita", [41.8966, 12.4845], { price: 220 }) }] },
        ],
        itinerary: [
          {
            days: [
              day(
                "2027-10-12",
                visit("09:30", "Colosseum", 120),
                meal("13:00", "La Taverna dei Fori Imperiali", [41.8939, 12.4883]),
              ),
              day(
                "2027-10-13",
                visit("09:00", "Vatican Museums", 180),
                meal("13:00", "Il Sorpasso", [41.9058, 12.4637]),
                visit("15:00", "St Peter's Basilica", 90),
              ),
            ],
          },
        ],
      },
    },
    {
      say: "he's tired, make day 3 lighter",
      calls: [
        edit({
          days: [
            day("2027-10-13", visit("10:00", "Vatican Museums", 150), {
              title: "Il Sorpasso",
              start: "13:00",
            }),
          ],
          reply: "Lighter now.",
        }),
      ],
    },
  ],
  parks: [
    {
      say: "Road trip from Las Vegas: Zion, Bryce, Page, Grand Canyon, back to Vegas, 8-15 June, 2 adults + kids 9 and 12, flying from Chicago",
      calls: planning({
        origin: "Chicago",
        stops: [
          { place: "Las Vegas", nights: 1 },
          { place: "Zion", at: [37.1889, -112.9986], nights: 2 },
          { place: "Bryce Canyon", at: [37.6727, -112.157], nights: 1 },
          { place: "Page, Arizona", nights: 1 },
          { place: "Grand Canyon Village", at: [36.0544, -112.1401], nights: 1 },
          { place: "Las Vegas", nights: 1 },
        ],
        departDate: "2027-06-08",
        returnDate: "2027-06-15",
        adults: 2,
        childAges: [9, 12],
        betweenStopsBy: "car",
      }),
      submits: {
        research: [
          {
            places: [
              {
                stop: "Page",
                sights: [spot("Lower Antelope Canyon", [36.9027, -111.4113], { minutes: 90, price: "high" })],
              },
            ],
          },
        ],
        booking: [
          { legs: [{ from: "Bryce Canyon", to: "Page", minutes: 20 }] },
          {
            legs: [{ from: "Bryce Canyon", to: "Page", minutes: 165 }],
            tips: [{ note: "Car hire for a week", price: 140 }],
          },
        ],
        itinerary: [
          {
            days: [
              day(
                "2027-06-10",
                visit("07:30", "The Narrows", 240, [37.2853, -112.9477]),
                meal("18:00", "Oscar's Cafe", [37.1885, -112.9993]),
              ),
            ],
          },
        ],
      },
    },
    {
      say: "stop at Horseshoe Bend and Hoover Dam on the way",
      calls: [
        edit({
          legs: [
            {
              from: "Page",
              to: "Grand Canyon Village",
              via: [spot("Horseshoe Bend", [36.8792, -111.5104], { minutes: 75 })],
            },
            {
              from: "Grand Canyon Village",
              to: "Las Vegas",
              minutes: 270,
              via: [spot("Hoover Dam", [36.0161, -114.7377], { minutes: 60 })],
            },
          ],
          reply: "Both are in.",
        }),
      ],
    },
  ],
  layover: [
    {
      say: "9h layover in IST on Friday 12 March, land 06:10, next flight 15:20. can I see hagia sophia?",
      calls: [
        brief({
          stops: [{ place: "Istanbul", call: { by: "plane", arrives: "06:10", leaves: "15:20" } }],
          departDate: "2027-03-12",
        }),
        edit({
          days: [
            day("2027-03-12", visit("09:00", "Hagia Sophia", 75), visit("10:20", "Basilica Cistern", 45)),
          ],
        }),
      ],
    },
  ],
  paris: [
    {
      say: "Please check my plan. Paris 3-5 May, already there. Mon: Orsay 9am, Versailles 1pm, Eiffel 6pm. Tue: Louvre 9am, Montmartre, dinner at Septime 8pm. Wed: Giverny",
      calls: [],
    },
    { say: "fix it", calls: [edit({ operations: [{ op: "fix" }], reply: "Swapped." })] },
  ],
  taipei: [
    {
      say: "GWに家族4人（子供は6歳と9歳）で大阪から台北、3泊4日。予算は30万円",
      calls: planning({
        origin: "Osaka",
        stops: [{ place: "Taipei" }],
        departDate: "2027-05-01",
        returnDate: "2027-05-04",
        adults: 2,
        childAges: [6, 9],
        budget: { amount: 300000, currency: "JPY" },
      }),
      submits: {
        research: [{ tips: [{ note: "悠遊カードが便利です。" }] }],
        booking: [
          {
            legs: [
              { from: "Osaka", to: "Taipei", fromAirport: "KIX", toAirport: "TPE", title: "関空から台北へ" },
            ],
          },
        ],
        itinerary: [
          {
            days: [
              day(
                "2027-05-02",
                visit("09:30", "台北市立動物園", 180, [24.9983, 121.581], { name: "Taipei Zoo" }),
                visit("15:00", "台北101", 90, undefined, { name: "Taipei 101", note: "展望台へ。" }),
                meal("17:30", "鼎泰豊", [25.0334, 121.5645]),
              ),
            ],
          },
        ],
      },
    },
    {
      say: "2日目が雨だったら？",
      calls: [
        edit({
          tips: [{ date: "2027-05-02", ifWet: "科学教育館へ。" }],
          reply: "科学教育館がおすすめです。",
        }),
      ],
    },
  ],
  lisbon: [
    {
      say: "London to Lisbon 12-16 March, 2 adults, vegetarian, staying at Memmo Alfama",
      calls: planning({
        origin: "London",
        stops: [{ place: "Lisbon", stay: "Memmo Alfama" }],
        departDate: "2027-03-12",
        returnDate: "2027-03-16",
        adults: 2,
        otherWishes: ["vegetarian"],
      }),
      submits: {
        research: [
          {
            places: [
              {
                stop: "Lisbon",
                eat: [spot("Ao 26", [38.7085, -9.1425]), spot("Jardim das Cerejas", [38.7118, -9.1409])],
              },
            ],
          },
        ],
        booking: [
          { stays: [{ stop: "Lisbon", ...spot("Memmo Alfama", [38.7103, -9.1304], { price: 190 }) }] },
        ],
        itinerary: [
          { days: [day("2027-03-15", visit("10:00", "Jerónimos Monastery", 90))] },
          {
            days: [
              day(
                "2027-03-12",
                visit("16:30", "Portas do Sol", 45, [38.7125, -9.1304]),
                meal("19:30", "The Green Affair", [38.7096, -9.1413]),
              ),
              day("2027-03-15", visit("10:00", "Oceanário", 120)),
            ],
          },
        ],
      },
    },
    {
      say: "what would it cost if we stayed two more nights?",
      calls: [edit({ operations: [{ op: "set_length", by: 2 }], propose: true })],
    },
    {
      say: "our flight out is 3 hours late, redo the first day",
      calls: [edit({ operations: [{ op: "delay", itemId: "flight to Lisbon", minutes: 180 }] })],
    },
  ],
} satisfies Record<string, Exchange[]>;
