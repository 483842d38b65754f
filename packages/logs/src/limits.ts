const MIB = 1024 * 1024;

/** What the reader refuses. docs/inputs.md states the same figures. */
export const LIMITS = {
  /** Characters in a line, and in a message with its continuation lines. */
  lineLength: 4 * MIB,
  /** Archives and compressed streams within one another. */
  depth: 8,
  /** Entries in all the archives of one input. */
  entries: 200_000,
  /** A compressed stream may yield this many times its size, plus the allowance. */
  expansion: 300,
  streamAllowance: 128 * MIB,
  inputAllowance: 1024 * MIB,
  /** Characters in one JSON value. V8's strings end at 512 Mi. */
  jsonLength: 480 * MIB,
  /** Characters in one YAML document. */
  yamlLength: 32 * MIB,
} as const;

/** How long a live input may be silent before what has arrived is delivered. */
export const QUIET_MS = 200;
