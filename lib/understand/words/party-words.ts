import { anyOf } from "../grammar/pattern";

export const CHILD = anyOf(
  "kid|son|daughter|boy|girl|toddler|baby|infant|teen|teenager|tween|grandchild|grandson|grandkid|stepson|stepdaughter",
  "granddaughter|niece|nephew|little one|newborn|dd|ds|bub|godson|goddaughter|preschooler|youngster",
);
export const CHILDREN = anyOf(
  "kids|sons|daughters|boys|girls|toddlers|babies|infants|teens|teenagers|tweens|grandkids|grandsons|granddaughters",
  "littles|grandchildren|nieces|nephews|little ones|twins|triplets|stepkids|pupils|minors|youngsters|dc|dds|bairns",
);
export const PARTNER =
  "(wife|husband|partner|spouse|girlfriend|boyfriend|fiance|fiancee|missus|wifey|(other|better) half|significant other)";
export const COMPANION = anyOf(
  `${PARTNER}|friend|bestie|bff|pal|twin|guy|fella|fellow|lad|mate|buddy|colleague|coworker|workmate|boss|mum|dad|sister|brother`,
  "cousin|aunt|auntie|uncle|grandma|grandpa|granny|gran|nan|nana|nonna|abuela|grandad|granddad|grandmother|grandfather|grandparent",
  "mam|mama|papa|bro|sis|stepmom|stepmum|stepdad|stepmother|stepfather|godmother|godfather|after(my|the) old (man|lady)",
  "roommate|flatmate|housemate|classmate|neighbour|neighbor|companion|dh|dw|mil|fil|sil|bil|dil|carer|caregiver|assistant|nanny",
  "au pair|bridesmaid|best man|secretary|manager|supervisor|delegate|employee|intern|interpreter|translator",
);
export const COMPANIONS = anyOf(
  "friends|mates|buddies|pals|besties|colleagues|coworkers|workmates|others|other (people|adults)|companions|neighbours|neighbors",
  "roommates|flatmates|housemates|classmates|teammates|assistants|aunts|uncles|relatives|sisters|brothers|siblings|cousins",
  "girlfriends|lads|guys|gals|blokes|dudes|bridesmaids|groomsmen|husbands|wives|partners|associates|clients",
);
export const ADULT = anyOf(
  "adult*|ad|adt|grown up*|grownup*|senior* citizen*?|student*|pensioner*|retiree*|ladies|gentlemen|women|men|after(2) parents",
  "after(#|# _) (mums|moms|dads|teachers|nurses|doctors|engineers|researchers|executives|employees|delegates|staff|chaperones)",
  "after(#|# _) (golfers|skiers|hikers|climbers|cyclists|divers|runners|surfers|backpackers|photographers|musicians|pilgrims)",
);
export const PEOPLE =
  "(people|person|passenger*|traveller*|guest*|individual*|participants|attendees|folks|family? members|humans|heads)";
