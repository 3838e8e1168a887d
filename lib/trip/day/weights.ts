/** Every trade-off that the scheduler makes. Numbers compare only within their own section, each of which has its unit. */
export const WEIGHTS = {
  /** The calendar: the cost of being a day out on each kind of wish. Where two conflict, the lighter gives way. */
  dates: {
    booked: 1e10,
    possible: 1e9,
    departDate: 1e7,
    returnDate: 3e6,
    fixedDate: 1e6,
    askedNights: 1e5,
    window: 1e4,
    oneNight: 3000,
    wholeDay: 1000,
    fairShare: 600,
    previousStart: 250,
    previousNights: 100,
    proportion: 5,
    proposedStart: 0.01,
  },

  /** Which week to propose, where 1 is a trip spent wholly in a season to avoid. */
  season: {
    avoid: 1,
    wishedFor: -5,
    /** Whoever names no dates would not wait long for a festival that they did not ask for. */
    seek: { inWindow: -0.4, anyTime: -0.1 },
    /** For rooms at twice their price. */
    dearer: { usual: 0.3, onBudget: 1 },
    weekLater: 0.03,
  },

  /** The choice among a destination's ways in, in minutes of travel. */
  wayIn: {
    notAsAsked: 10_000,
    flight: 30,
    /** Multiplies the wait at a small airport, which has few flights. */
    smallAirport: 1.5,
    change: 10,
    /** For each place further down the guide's list. */
    lessUsual: 20,
    perUsd: 0.3,
    /** For each minute of a way that the guide does not list. */
    unlisted: 0.25,
  },

  /** The order of the stops, in kilometres of travel. */
  stops: {
    contradiction: 1e6,
    dayOutOfStep: 300,
    /** For each position that a stop is from where it was listed. */
    displaced: { inAnyOrder: 5, inGivenOrder: 5000 },
    /** How much the way in and the way out count. A flight from afar takes as long to any of the stops. */
    ends: { ticketed: 3, fromAfar: 0.3 },
  },

  /** The hour of a departure, in minutes from the ideal one. */
  departure: {
    missesBooking: 20_000,
    wrongPartOfDay: 10_000,
    setsOutBeforeTwo: 5000,
    arrivesBeforeSix: 600,
    leavesBeforeSix: 300,
    beforeDayStart: 300,
    /** The cost of each minute spent in one of these ways. */
    perMinute: {
      beforeDayStart: 2,
      inBreak: 4,
      nightLeaving: 2,
      nightArriving: 3,
      nightFerry: 8,
      nightAirstrip: 30,
      nightConnection: 2,
    },
  },

  /** How much a party wants a sight, where the best known of its place is 1. */
  appeal: {
    anyInterest: 0.45,
    eachInterest: 0.15,
    notForChildren: -0.6,
    forChildren: 0.25,
    /** Where someone cannot walk far. */
    stepFree: { yes: 0.3, partly: 0.1, no: 0 },
    /** For each vote by which the members favour it. */
    vote: 0.6,
    /** Where someone can take no steps. */
    accessUnknown: -0.15,
    plannedBefore: 10,
  },

  /** What a visit is worth, in minutes of travel. Fame multiplies the square of its appeal. */
  visit: { any: 15, fame: 330, headlineFame: 450, perMinute: 0.55 },

  /** Which sights share a day, in minutes of travel. */
  day: {
    /** A full day beside an empty one. It grows with the square of the fullness, which evens days out. */
    full: 120,
    /** A whole day with no more than one short visit in it. */
    thin: 90,
    /** For each minute of travel past what tires. */
    tiring: 1.5,
    /** For each minute of a visit, times each minute that it lies from the rest of its day. */
    scatter: 0.02,
    outdoorsInRain: 150,
    headlineOnLeavingDay: 70,
    /** For each day after the first few. */
    headlineWaiting: 8,
    secondGreatMuseum: 60,
    /** Two observation decks or cable cars in a day show much the same. */
    secondDearView: 150,
    /** A sight that stays on the day that it had in the revision before. */
    stayingPut: -60,
    secondBestHour: 20,
    /** A game drive or a long hike that does not start early. */
    lateStart: 120,
    /** For each day too soon in a ski week. */
    earlyCircuit: 30,
    /** A day is reordered to give up a sunset only if that saves this much. */
    sunset: 15,
    noOrderFits: 10_000,
  },

  /** Where to eat, in minutes of detour: the same area as some earlier meal, and as one of the last two. */
  meal: { repeated: 15, repeatedLately: 35 },

  /** The day that takes something added by an edit, in minutes of travel. */
  edit: { closed: 1e6, dayTrip: 1e5, travelDay: 1000, headlineTurnedOut: 100, minuteLate: 50, stop: 12 },
} as const;
