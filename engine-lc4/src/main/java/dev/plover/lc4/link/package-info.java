/** Joins C, assembly, the bundled library and an operating system into one program. */
package dev.plover.lc4.link;
