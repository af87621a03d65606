/** The commands that compile, assemble and disassemble, and the reading of the files they name. */
package dev.plover.samples.lc4.toolchain;
