/**
 * The debugger: breakpoints, watchpoints, stepping, backtraces, profiles and running backwards.
 *
 * <p>A plain run is only checkpointed now and then, so it keeps the machine's full speed. Whatever
 * needs to know more about the past gets it afterwards, by replay on a fork of the machine. A plain
 * run also passes no lambda, because the first one adds to a command's start-up time.
 */
package dev.plover.lc4.debug;
