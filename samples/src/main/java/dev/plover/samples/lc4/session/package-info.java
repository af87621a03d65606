/**
 * What stands between the debugger's window and the simulator. The simulator stays on one thread:
 * the window posts requests to it, and is sent immutable values to show. Nothing here uses Swing.
 */
package dev.plover.samples.lc4.session;
