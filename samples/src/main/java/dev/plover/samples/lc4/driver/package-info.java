/** Drives a machine in real time: its options, keys, console, clock, files and pace. */
package dev.plover.samples.lc4.driver;
