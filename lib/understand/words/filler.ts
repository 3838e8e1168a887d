import { wordList } from "./word-list";

/** Words that frame a request without adding to it. They are never places, and never reported as ignored. */
const FILLER = new Set(
  wordList(`
  a about above accommodate accommodating accommodation accommodations actually add adhere adhering advance advice after afterwards again ah ahead aim aiming air airfare airline airplane airport airports all allocate allocated allotted allow along already alright also alternative alternatives altogether always am amazing amount an and another any anybody anyone anything anyway anywhere appreciate appreciated are area arent around arrange arranging arrival arrive arrives arriving as aside ask assist assistance assume at attraction attractions available away awesome
  back based basically be beautiful because been before begin beginning begins being below best better between big bit book booked booking both bound break brilliant bring bringing btw budget budgeted build but buy buying by
  can cannot cant cap capped care centre center certainly change changed changes check choice choose cities city class come comes coming commence commencing complete concluding consider considering construct continue cool correct cost costs could couldnt cover covering covers craft crafting create creating curate current currently
  date dates day days dear decided definitely depart departing departs departure design designed destination destinations detailed develop devise devising did didnt different do does doesnt doing done dont down downtown draft draw drop remove skip swap replace cut switch dream dreaming due duration during
  each earlier early eg either else embark embarking encompass encompassing end ending ends enjoy enjoys enough ensure entire er escape especially etc even eventually ever every everyone everything exactly exceed excellent excited experience explore exploring extend extra
  family fancy fantastic far fare fares favourite feel few figure finally find finding fine finish finishing fit fits fix flexible flight flights flown fly flying focus focused follow followed following for formulate formulating forward from full fun further fyi
  generate get getaway gets getting give given go goes going gonna good got gotta great group guess guide guys
  had haha happy has have havent having he head headed heading hello help helping her here hes hey hi him his hit hiya hmm hold holiday holidays home hometown hope hopefully hoping hotel hotels how however
  i id idea ideally ideas if ill im important in including indeed info information initiating inside instead intend intending interest interested interesting interests into involve involves is isnt it itd itinerary itll its ive
  journey journeying just keen keep keeping kind kinda kindly know
  land landing lands last lasting lasts late later leave leaves leaving least leg length less let lets like liked likes limit limited list little live lives living ll located location locations lodging lol long look looking looks lot lots love loved lovely loves
  made mainly make makes making many map matter max maximum may maybe me mean meant might mind mine minimum money more most mostly move moving much must my myself
  name near nearby need needed needs never new next nice no none nor not note nothing now number
  of off offer oh ok on once ones only onto onward onwards oops open option options or order organise organize origin originating other others our ours ourselves out outbound outline over overall own
  pace party passenger passengers people per perfect perhaps period person pick place places plan plane planned planning plans please plus point possible possibly prefer preferably preference preferences preferred prepare pretty price prices probably ps proceed provide purchase purchasing put
  quick quickly quite rather re reach ready really recommend recommendation recommendations regarding remain remember request require required requires reservation reserve rest return returning returns right roaming round route run running runs
  said same say schedule scheduled search searching seat seating seats see seeing seek seeking seems send set sets setting several shall she shes short should show sight sights sightseeing simple since single site sites small so some somebody someone something sometime soon sorry sort sounds span spanning spans specific specifically spend spending spent spot spots start started starting starts state stay staying stick still stop stopover stopping stops stuff such suggest suggestion suggestions suit suits suitable super suppose sure
  take takes taking tell than thank thanks that thats the their them then there theres these they theyre thing things think thinking this those though thought through throughout ticket tickets time times timeframe to together too top tops total tour touring tourist towards town transport transportation travel traveller travellers travelling travels trip trips try trying
  u uh um under unique until up upcoming update upon ur us use using usually
  vacation vacationing vacay various ve very via visit visiting visits voyage
  wait wanna want wanted wanting wants was way ways we week well went were weve what whatever whats when where whereas whether which while who whole whose why will willing wish with within wonder wonderful wondering wont work works worth would wouldnt wow
  across additionally adventure aid although cater clarify commences comprehensive continuing crucial details developing dine dining discover eager enjoying essential expedition
  featuring fond heads hence hmmm ideal importantly involving lastly local moreover notably organizing particular particularly preparing proceeding propose proposed regards revised tailor terms updated venture venturing vital
  combine flip happen stretch pop throw negotiable non chance join tag tagging shift whatsoever fwd bye goodbye forget joining raise lower increase squeeze anymore therell theyll youll whatd erm ahh ooh idk tbh tia imo ugh omg yay asap reverse ex season hows whens wheres yes yet yo you youd your youre yours`),
);

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}
