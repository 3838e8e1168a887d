import { anyOf } from "../grammar/pattern";

export const CHILD = anyOf(
  "kid|son|daughter|boy|girl|toddler|baby|infant|teen|teenager|grandchild|grandson",
  "granddaughter|niece|nephew|little one|newborn|dd|ds",
);
export const CHILDREN = anyOf(
  "kids|sons|daughters|boys|girls|toddlers|babies|infants|teens|teenagers|grandkids",
  "littles|grandchildren|nieces|nephews|little ones|twins",
);
export const PARTNER =
  "(wife|husband|partner|spouse|girlfriend|boyfriend|fiance|fiancee|missus|other half|significant other)";
export const COMPANION = anyOf(
  `${PARTNER}|friend|bestie|twin|guy|fellow|lad|mate|buddy|colleague|coworker|boss|mum|dad|sister|brother`,
  "cousin|aunt|uncle|grandma|grandpa|granny|gran|grandmother|grandfather|roommate|flatmate|dh|dw|mil|fil|carer|caregiver|assistant|nanny",
);
export const COMPANIONS = anyOf(
  "friends|mates|buddies|colleagues|coworkers|others|other (people|adults)",
  "roommates|flatmates|classmates|teammates|assistants|aunts|uncles|relatives|sisters|brothers|siblings|cousins|girlfriends|lads|guys|gals",
);
export const ADULT =
  "(adult*|ad|adt|grown up*|grownup*|senior*|student*|pensioner*|ladies|women|men|after(2) parents)";
export const PEOPLE = "(people|person|passenger*|traveller*|guest*|individual*|participants|folks|members)";
/** Someone who is being visited is not coming along. */
export const NOT_COMING =
  "not-after((shes|hes|she is|he is|visit*|see*|meet* up? with?|stay* with|to|for|without|from|at|near|of|minus|drop|remove) (my|our|a|an|some|the)? (old|best)?) not-before((my|our)? _ (live|lives|studies) in)";
