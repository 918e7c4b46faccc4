export type ThreadEvent = { type: "begun" };
