/** {@code plover lc4 grade}: reads a tests file and submissions, and writes the marks. */
package dev.plover.samples.lc4.grade;
