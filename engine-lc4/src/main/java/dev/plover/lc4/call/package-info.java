/** Calls a function or trap on a machine, through nothing but the machine's public interface. */
package dev.plover.lc4.call;
