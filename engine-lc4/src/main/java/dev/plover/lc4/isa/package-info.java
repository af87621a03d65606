/** The instruction set and memory map, defined once for the toolchain and the machine. */
package dev.plover.lc4.isa;
