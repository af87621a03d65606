/** Object files in PennSim's format, and the symbols and source lines that they carry. */
package dev.plover.lc4.program;
