const UNFIT = /fuc?k|shit|cunt|nig|fag|kike|twat/i;

export function isDecent(name: string): boolean {
  return !UNFIT.test(name);
}
