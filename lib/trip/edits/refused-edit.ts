/** An operation that cannot be applied. The message is for the traveller. */
export class RefusedEdit extends Error {}
