/** Calls a function or trap on a fork of a machine, with no driver program. */
package dev.plover.lc4.call;
