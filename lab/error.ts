/** The lab cannot do what was asked. It is shown without a stack, and the exit code is 2. */
export class LabError extends Error {
  override readonly name = 'LabError';
}
