/** The colours of what is out of sight: blue for what you remember, old ink for what was handed down. */
export const MEMORY = {
  own: { floor: 0x0c1324, mark: 0x2c3c60, wall: 0x33436a, thing: 0x7890c0 },
  inherited: { floor: 0x121013, mark: 0x453c3c, wall: 0x463c38, thing: 0x9c8c80 },
} as const;
