/** Why something that was typed can't be read: the message of the `kind` of error that `read` throws. */
export function faultFrom(
  kind: new (message: string) => Error,
  read: () => unknown,
): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof kind) return error.message;
    throw error;
  }
}
