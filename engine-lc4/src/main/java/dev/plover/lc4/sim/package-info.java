/**
 * PennSim's command language, with the debugger's commands added. Wherever PennSim has a reply, the
 * output is that reply word for word, and anything more is a note.
 */
package dev.plover.lc4.sim;
