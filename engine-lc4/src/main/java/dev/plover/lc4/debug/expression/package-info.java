/**
 * The debugger's two languages: expressions over machine words, as PennSim's users write them, and
 * C expressions over the compiler's table of variables and types. Each is compiled once to
 * closures, so that a breakpoint's condition is not parsed again at every hit.
 */
package dev.plover.lc4.debug.expression;
