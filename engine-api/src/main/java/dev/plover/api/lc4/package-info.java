/**
 * The LC4 teaching computer: {@link dev.plover.api.lc4.Program}s, and the {@link
 * dev.plover.api.lc4.Lc4Machine} that runs them.
 *
 * <p>Addresses and words come out as {@code int}s from 0 to xFFFF; cast a word to {@code short} to
 * read it as signed. A word may go in either way, from -32768 to 65535.
 */
package dev.plover.api.lc4;
