/**
 * What all four engines have in common: {@link dev.plover.api.Source} text goes in, {@link
 * dev.plover.api.Diagnostic}s come out, and whatever runs is {@link dev.plover.api.Resumable}.
 *
 * <p>There are three kinds of failure. Bad input throws {@link
 * dev.plover.api.InvalidInputException}. A fault of the guest program is an outcome that a method
 * returns. Misuse of the API throws {@link IllegalArgumentException} or {@link
 * IllegalStateException}.
 */
package dev.plover.api;
