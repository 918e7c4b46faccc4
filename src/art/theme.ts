/** The colours of everything that frames a picture: panels, labels, keys and messages. */
export const THEME = {
  space: 0x030409,
  panel: 0x0b0f18,
  /** A panel that floats over a scene. */
  sheet: 0x101623,
  keyLine: 0x151b28,
  selection: 0x24314b,
  rule: 0x263048,

  bright: 0xf2ecdc,
  text: 0xc2cad8,
  label: 0x73829c,
  faint: 0x4c5870,
  key: 0xf0b860,

  good: 0x6fe0a4,
  warning: 0xf0a050,
  danger: 0xff6058,
  money: 0xf0c878,
} as const;
