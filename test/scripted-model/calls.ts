/** A model's call that plans 3 to 7 May in one place. */
export const plan = (place: string, more = {}) => ({
  name: "update_brief",
  args: { stops: [{ place }], departDate: "2027-05-03", returnDate: "2027-05-07", ...more },
});

/** A model's call that writes the Wednesday of that trip. */
export const day = (entries: object[], more = {}) => ({
  name: "edit_trip",
  args: { days: [{ date: "2027-05-05", entries }], ...more },
});
