const names = new Intl.DisplayNames("en", { type: "language" });

/** @param {string} code A user's own model may have one that is no language tag. */
export function languageName(code) {
  try {
    return names.of(code) ?? code;
  } catch {
    return code;
  }
}
