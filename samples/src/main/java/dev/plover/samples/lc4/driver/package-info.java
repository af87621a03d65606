/** Drives a machine in real time: its options, keys, console, clock and pace. */
package dev.plover.samples.lc4.driver;
