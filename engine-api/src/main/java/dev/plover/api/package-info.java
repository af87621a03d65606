/**
 * What all four engines have in common: {@link dev.plover.api.Source} text goes in, {@link
 * dev.plover.api.Diagnostic}s come out, and whatever runs is {@link dev.plover.api.Resumable}.
 *
 * <p>There are three kinds of failure. Bad input throws {@link
 * dev.plover.api.InvalidInputException}. A fault of the guest program is an outcome that a method
 * returns. Misuse of the API throws {@link IllegalArgumentException} or {@link
 * IllegalStateException}.
 *
 * <p>In this package and those below it, the engines implement the interfaces and hosts only call
 * them, except where an interface's package or its own description says that hosts supply it. Later
 * releases may add methods, with defaults, and enum constants, so give a {@code switch} over an
 * enum a default. They may also raise a limit, or reword a diagnostic or a picture.
 */
package dev.plover.api;
