/** An input that cannot be read. The message is one sentence that names the input and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
