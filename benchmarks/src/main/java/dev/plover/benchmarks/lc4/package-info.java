/** The LC4 toolchain and machine, beside a C interpreter, lcc and PennSim. */
package dev.plover.benchmarks.lc4;
