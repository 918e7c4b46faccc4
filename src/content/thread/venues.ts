/** The buildings in which someone may have something to say of the Great Orrery. */
export type Venue = "scholar" | "palace" | "temple" | "tavern";
