export type ContractEvent = { type: "begun" };
