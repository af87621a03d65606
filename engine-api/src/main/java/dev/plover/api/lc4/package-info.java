/**
 * The LC4 teaching computer and its tools.
 *
 * <p>A {@link dev.plover.api.lc4.Program} is assembled, read from an object file, or made of C and
 * assembly by a {@link dev.plover.api.lc4.Linker}. An {@link dev.plover.api.lc4.Lc4Machine} loads
 * and runs it. Three tools work on a machine: a {@link dev.plover.api.lc4.Caller} for graders, an
 * {@link dev.plover.api.lc4.Lc4Debugger}, and an {@link dev.plover.api.lc4.Lc4Simulator} for
 * PennSim's scripts.
 *
 * <p>Addresses and words come out as {@code int}s from 0 to xFFFF; cast a word to {@code short} to
 * read it as signed. A word may go in either way, from -32768 to 65535.
 *
 * <p>The class {@code dev.plover.lc4.Lc4} is the way in. Hosts may implement {@link
 * dev.plover.api.lc4.Lc4Console}, {@link dev.plover.api.lc4.Lc4Keyboard}, {@link
 * dev.plover.api.lc4.StepObserver}, {@link dev.plover.api.lc4.IncludeResolver} and {@link
 * dev.plover.api.lc4.SimulatorFiles}. The other interfaces are implemented only by Plover, and may
 * gain methods. Every enum here may gain constants; a new reason for stopping comes only with a new
 * feature that the host has to ask for.
 */
package dev.plover.api.lc4;
