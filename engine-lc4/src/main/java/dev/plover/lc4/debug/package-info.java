/**
 * The debugger: breakpoints, watchpoints, stepping, backtraces, profiles and running backwards.
 *
 * <p>A plain run is only checkpointed now and then, so it keeps the machine's full speed. Whatever
 * needs to know more about the past gets it afterwards, by replay on a fork of the machine.
 */
package dev.plover.lc4.debug;
