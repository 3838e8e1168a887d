export const NEGATION =
  "(no|not|never|without|avoid*|dont|wont|cant|cannot|hate*|rather not|scared of|afraid of)";
