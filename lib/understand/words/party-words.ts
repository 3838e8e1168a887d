export const CHILD =
  "(kid|son|daughter|boy|girl|toddler|baby|infant|teen|teenager|grandchild|grandson|granddaughter|niece|nephew|little one|newborn)";
export const CHILDREN =
  "(kids|sons|daughters|boys|girls|toddlers|babies|infants|teens|teenagers|grandkids|grandchildren|nieces|nephews|little ones|twins)";
export const PARTNER =
  "(wife|husband|partner|spouse|girlfriend|boyfriend|fiance|fiancee|missus|other half|significant other)";
export const COMPANION = `(${PARTNER}|friend|bestie|mate|buddy|colleague|coworker|boss|mum|dad|sister|brother|cousin|aunt|uncle|grandma|grandpa|granny|gran|grandmother|grandfather|roommate|flatmate)`;
export const COMPANIONS =
  "(friends|mates|buddies|colleagues|coworkers|others|other (people|adults)|sisters|brothers|siblings|cousins|girlfriends|lads|guys)";
export const ADULT = "(adult*|ad|adt|grown up*|grownup*|senior*|student*|pensioner*)";
export const PEOPLE = "(people|person|passenger*|traveller*|guest*|individual*|participants|folks|members)";
