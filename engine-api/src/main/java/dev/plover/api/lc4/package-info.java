/**
 * The LC4 teaching computer: {@link dev.plover.api.lc4.Program}s, and the {@link
 * dev.plover.api.lc4.Lc4Machine} that runs them.
 *
 * <p>Addresses and words come out as {@code int}s from 0 to xFFFF; cast a word to {@code short} to
 * read it as signed. A word may go in either way, from -32768 to 65535.
 *
 * <p>A host implements {@link dev.plover.api.lc4.Lc4Console}, {@link
 * dev.plover.api.lc4.Lc4Keyboard}, {@link dev.plover.api.lc4.StepObserver}, {@link
 * dev.plover.api.lc4.IncludeResolver} and {@link dev.plover.api.lc4.SimulatorFiles}. The other
 * interfaces are implemented only by Plover.
 */
package dev.plover.api.lc4;
