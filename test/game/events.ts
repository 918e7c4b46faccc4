export const ofType = (events, type) => events.filter((event) => event.type === type);

export const typesOf = (events) => events.map(({ type }) => type);
