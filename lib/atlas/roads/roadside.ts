/** Model-written: what drivers stop for. Name | position | minutes | price | kinds | why | other names | months. */
import { type Sight, sightSchema } from "@/lib/trip/facts/sight";
import { once } from "@/lib/trip/basics/once";
import { listIn, monthsIn, positionIn, rowsIn } from "../table";

const ROADSIDE = `
Hoover Dam | 36.016 -114.738 | 75 | low | landmarks, history | Walk the crest of the dam, and the bypass bridge for the view of it.
Valley of Fire | 36.43 -114.52 | 90 | low | nature, views | A loop road through red sandstone, with short walks off it.
Seven Magic Mountains | 35.838 -115.271 | 20 | free | art | Stacks of painted boulders just off the interstate.
Calico Ghost Town | 34.948 -116.865 | 60 | low | history | A silver town of the 1880s, partly rebuilt.
Seligman's Route 66 street | 35.326 -112.875 | 35 | free | history | Old motels, signs and diners on the original road. | Seligman
Red Canyon | 37.744 -112.30 | 35 | free | nature, views | Hoodoos and two rock tunnels right on Highway 12.
Toadstool Hoodoos | 37.101 -111.873 | 55 | free | nature, hiking | An easy walk to balanced rocks.
Head of the Rocks Overlook | 37.747 -111.454 | 15 | free | views | Slickrock to the horizon from Highway 12.
Fruita and the Capitol Reef petroglyphs | 38.288 -111.243 | 90 | free | nature, history | Orchards, cliffs and rock art beside the road. | Capitol Reef
Hickman Bridge | 38.289 -111.228 | 90 | free | hiking, nature | A short climb to a natural bridge.
Goblin Valley | 38.574 -110.707 | 75 | low | nature | A basin of mushroom rocks to wander among.
Wilson Arch | 38.273 -109.372 | 20 | free | nature | A great arch beside the highway.
Goosenecks State Park | 37.174 -109.927 | 25 | low | views | The San Juan River's bends, far below.
Forrest Gump Point | 37.101 -109.991 | 15 | free | views | The straight road into Monument Valley.
Cameron Trading Post | 35.875 -111.412 | 30 | free | shopping, history | Navajo crafts and fry bread above the Little Colorado.
Desert View Watchtower | 36.044 -111.826 | 45 | free | views, history | The first sight of the canyon from the east.
Oak Creek Vista | 35.03 -111.735 | 20 | free | views | The top of the switchbacks above Sedona.
Montezuma Castle | 34.612 -111.84 | 50 | low | history | A five-storey cliff dwelling, minutes off the interstate.
Meteor Crater | 35.028 -111.023 | 75 | mid | science, nature | An impact crater more than a kilometre wide.
Petrified Forest | 35.066 -109.783 | 90 | low | nature | Painted badlands and stone logs along a park road. | Painted Desert
Cadillac Ranch | 35.187 -101.987 | 25 | free | art | Ten cars nose down in a field; bring spray paint.
Blue Whale of Catoosa | 36.194 -95.733 | 20 | free | landmarks | A Route 66 swimming hole with a concrete whale.
Route 66 Museum, Clinton | 35.508 -98.985 | 50 | low | museums, history | The road's story, a decade to a room.
Meramec Caverns | 38.242 -91.092 | 90 | mid | nature | A show cave that has lured drivers since the 1930s.
Lincoln's Home | 39.797 -89.645 | 60 | free | history | The house and street that he left for Washington.
Pontiac's Route 66 murals | 40.881 -88.629 | 40 | free | art, history | Painted walls and a hall of fame.
Mesa Verde | 37.184 -108.488 | 150 | mid | history, views | Cliff dwellings seen from the mesa-top loop.
Great Sand Dunes | 37.739 -105.517 | 150 | mid | nature, hiking | The tallest dunes in North America, under the Sangre de Cristo range.
Four Corners Monument | 36.999 -109.045 | 25 | low | landmarks | Stand in four states at once.
Badlands Loop Road | 43.83 -102.18 | 120 | mid | nature, views | Overlooks and boardwalks among striped buttes. | Badlands
Wall Drug | 43.993 -102.242 | 40 | free | shopping | The roadside emporium of a hundred billboards.
Mount Rushmore | 43.879 -103.459 | 90 | low | landmarks, history | The four heads, and the trail beneath them.
Crazy Horse Memorial | 43.837 -103.624 | 75 | mid | landmarks, history | A mountain carving still under way.
Custer State Park | 43.76 -103.42 | 150 | mid | animals, nature | Bison herds along the wildlife loop.
Devils Tower | 44.59 -104.715 | 75 | mid | nature, landmarks | A path circles the fluted rock.
Corn Palace | 43.715 -98.026 | 25 | free | landmarks | A hall faced with murals made of corn.
Shoshone Falls | 42.595 -114.401 | 35 | low | nature, views | The Snake River's great drop, fullest in spring.
Bonneville Salt Flats | 40.74 -113.85 | 20 | free | nature | White to the horizon, from a rest area.
Multnomah Falls | 45.576 -122.116 | 40 | free | nature | Two tiers and a footbridge beside the interstate.
Haystack Rock | 45.884 -123.968 | 45 | free | nature, views | A sea stack with tide pools and puffins.
Cape Perpetua | 44.281 -124.108 | 45 | low | views, nature | A high headland over churning inlets.
Samuel Boardman viewpoints | 42.19 -124.366 | 45 | free | views | Arches and stacks along the southern Oregon coast.
Prairie Creek redwoods | 41.374 -124.014 | 90 | free | nature | Short trails among the tallest trees. | Redwoods
Avenue of the Giants | 40.352 -123.925 | 75 | free | nature | The old highway through redwood groves.
Pigeon Point Lighthouse | 37.182 -122.394 | 20 | free | views | A tall white light on Highway 1.
Bixby Bridge | 36.372 -121.902 | 15 | free | views, landmarks | The arch that opens the Big Sur coast.
McWay Falls | 36.158 -121.672 | 30 | low | views, nature | A waterfall on to a cove. Slides often shut Highway 1 south of here: check first. | Big Sur
Piedras Blancas elephant seals | 35.663 -121.257 | 30 | free | animals | Hundreds of seals below a boardwalk.
Hearst Castle | 35.685 -121.168 | 120 | mid | architecture, history | A newspaper magnate's hilltop palace, by booked tour.
Solvang | 34.596 -120.138 | 50 | free | neighbourhoods, food | A Danish village of bakeries.
El Matador Beach | 34.038 -118.875 | 40 | low | views | Sea caves and stacks below the Malibu cliffs.
Mono Lake tufa | 37.939 -119.027 | 45 | low | nature | Limestone towers in a salt lake.
Alabama Hills | 36.605 -118.118 | 40 | free | nature, views | The boulders of many westerns, under Mount Whitney.
Robbie's of Islamorada | 24.883 -80.691 | 40 | low | animals | Feed tarpon from the dock.
Bahia Honda State Park | 24.659 -81.277 | 60 | low | nature, views | A beach under the old railway bridge.
Castillo de San Marcos | 29.898 -81.311 | 60 | low | history | St. Augustine's Spanish fort.
Portland Head Light | 43.623 -70.208 | 40 | free | views | Maine's best-known lighthouse.
Peyto Lake | 51.717 -116.507 | 45 | free | views, nature | A short walk to a turquoise lake far below.
Athabasca Glacier | 52.211 -117.234 | 75 | free | nature | Walk up to the toe of the ice. | Columbia Icefield | 5-10
Athabasca Falls | 52.665 -117.884 | 30 | free | nature | The river forced through a narrow gorge.
Mount Robson viewpoint | 53.034 -119.232 | 20 | free | views | The highest peak of the Canadian Rockies.
Rogers Pass | 51.301 -117.52 | 30 | free | views, history | The railway's way over the Selkirks.
Shannon Falls | 49.67 -123.157 | 25 | free | nature | A high fall a few steps from the Sea to Sky Highway.
Seljalandsfoss | 63.616 -19.989 | 40 | low | nature | A waterfall that you can walk behind.
Skógafoss | 63.532 -19.511 | 45 | free | nature | A wide curtain of water, with steps to its top.
Fjaðrárgljúfur | 63.771 -18.172 | 45 | low | nature, views | A mossy canyon with a path along its rim.
Jökulsárlón | 64.048 -16.18 | 80 | low | nature, views | Icebergs in a lagoon, and on the black beach opposite. | Glacier Lagoon, Diamond Beach
Eggin í Gleðivík | 64.662 -14.294 | 20 | free | art | Stone eggs along Djúpivogur's harbour.
Hverir | 65.641 -16.809 | 35 | low | nature | Boiling mud and steam vents by Lake Mývatn. | Mývatn
Goðafoss | 65.683 -17.55 | 35 | free | nature | A horseshoe fall beside the Ring Road.
Grábrók | 64.771 -21.538 | 35 | free | nature, views | Steps up a small crater.
The Hermitage, Dunkeld | 56.558 -3.614 | 45 | free | nature | Tall firs and a folly over a waterfall.
Three Sisters of Glencoe | 56.668 -4.987 | 35 | free | views, nature | The great ridges of the glen, from the road. | Glencoe
Luss | 56.101 -4.638 | 40 | free | neighbourhoods, views | Cottages and a pier on Loch Lomond. | Loch Lomond
Eilean Donan Castle | 57.274 -5.516 | 60 | low | history, views | An island castle where three lochs meet.
Urquhart Castle | 57.324 -4.442 | 70 | mid | history, views | Ruins above Loch Ness. | Loch Ness
Dunrobin Castle | 57.982 -3.945 | 90 | mid | history | A turreted house with gardens by the sea. | | 4-10
Duncansby Stacks | 58.644 -3.026 | 50 | free | nature, views | Sea stacks a short walk from John o' Groats. | John o' Groats
Smoo Cave | 58.563 -4.72 | 35 | free | nature | A sea cave with a waterfall inside.
Kylesku Bridge | 58.257 -5.024 | 15 | free | views | A curving bridge between sea lochs.
Corrieshalloch Gorge | 57.756 -5.022 | 35 | free | nature | A swaying footbridge over a slot gorge.
Bealach na Bà | 57.419 -5.708 | 20 | free | views | A steep single-track pass with a view of Skye. | Applecross | 4-10
Rock of Cashel | 52.52 -7.891 | 70 | low | history | A roofless cathedral and round tower on a crag.
Adare | 52.564 -8.79 | 35 | free | neighbourhoods | A street of thatched cottages.
Inch Beach | 52.142 -9.981 | 25 | free | views | A long spit of sand on the way to Dingle.
Cliffs of Moher | 52.972 -9.426 | 100 | low | views, nature | Paths along the top of the great cliffs.
Kylemore Abbey | 53.562 -9.889 | 90 | mid | history, parks | A lakeside mansion and walled garden.
Clonmacnoise | 53.326 -7.986 | 60 | low | history | High crosses and ruined churches by the Shannon.
Borgund Stave Church | 61.047 7.812 | 45 | low | history, religion | A tarred wooden church of about 1180. | | 5-9
Lake Pukaki viewpoint | -44.19 170.14 | 20 | free | views | Milky blue water with Aoraki at its head.
Church of the Good Shepherd | -44.003 170.482 | 25 | free | views, landmarks | A stone chapel on the shore of Lake Tekapo.
Hooker Valley Track | -43.718 170.094 | 180 | free | hiking, nature | Swing bridges towards Aoraki; check how much is open.
Lindis Pass | -44.588 169.641 | 15 | free | views | Bare tussock hills.
Arrowtown | -44.939 168.832 | 60 | free | history, neighbourhoods | A gold-rush street and its Chinese settlement.
Mirror Lakes | -45.028 168.011 | 15 | free | nature | A boardwalk beside the Milford road.
Thunder Creek Falls | -44.037 169.365 | 15 | free | nature | A thin, high fall on the Haast Pass.
Lake Matheson | -43.44 169.965 | 80 | free | nature, views | A forest walk round a lake that mirrors the Alps.
Franz Josef Glacier walk | -43.423 170.17 | 60 | free | nature, views | A short walk to a view up the valley.
Pancake Rocks | -42.115 171.327 | 40 | free | nature | Layered limestone and blowholes.
Castle Hill | -43.23 171.716 | 45 | free | nature | Limestone boulders on a grassy slope.
Ōhau Point seals | -42.248 173.83 | 20 | free | animals | A fur seal colony below the road.
Moeraki Boulders | -45.345 170.826 | 35 | free | nature | Stone spheres on the beach.
Huka Falls | -38.649 176.09 | 30 | free | nature | The Waikato squeezed through a chute.
Bells Beach | -38.367 144.283 | 20 | free | views | The famous surf break, from the cliff.
Split Point Lighthouse | -38.468 144.104 | 25 | free | views | A white light over red cliffs.
Kennett River koalas | -38.667 143.861 | 30 | free | animals | Wild koalas and parrots in the gums.
Maits Rest | -38.756 143.555 | 35 | free | nature | A boardwalk through old rainforest.
Twelve Apostles | -38.665 143.105 | 50 | free | views, landmarks | The limestone stacks of the Great Ocean Road. | 12 Apostles
Loch Ard Gorge | -38.646 143.071 | 45 | free | views, nature | A shipwreck cove between cliffs.
Big Banana | -30.275 153.134 | 20 | free | landmarks | The first of Australia's big things.
Stony Point penguins | -34.372 18.893 | 45 | low | animals | A colony at Betty's Bay, quieter than Boulders.
Cango Caves | -33.392 22.215 | 80 | low | nature | Great dripstone halls, by guided tour.
Storms River Mouth | -34.022 23.897 | 100 | mid | nature, views | Suspension bridges over a gorge by the sea. | Tsitsikamma
Aït Benhaddou | 31.047 -7.13 | 90 | free | history, architecture | A fortified village of earth.
Todra Gorge | 31.588 -5.592 | 50 | free | nature | A road between towering walls.
Pont du Gard | 43.947 4.535 | 90 | low | history, landmarks | The three-tiered Roman aqueduct.
Reims Cathedral | 49.254 4.034 | 45 | free | religion, architecture | Where the kings of France were crowned.
`;

export const roadsideSights = once(() =>
  rowsIn(ROADSIDE).map(([name = "", position, minutes, price, kinds, why, aliases, months]): Sight =>
    sightSchema.parse({
      name,
      ...positionIn(position),
      minutes: Number(minutes),
      price,
      tags: listIn(kinds),
      why,
      aliases: listIn(aliases),
      indoors: kinds?.startsWith("museums"),
      ...(months && { opening: { months: monthsIn(months) } }),
      url: `https://en.wikipedia.org/w/index.php?search=${encodeURIComponent(name)}`,
    }),
  ),
);
