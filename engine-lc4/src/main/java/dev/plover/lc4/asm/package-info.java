/** The assembler: PennSim's language and bytes, with better diagnostics. */
package dev.plover.lc4.asm;
