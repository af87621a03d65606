/** Where an LC4 machine is seen and typed at: a window, a terminal, a stream or a picture file. */
package dev.plover.samples.lc4.display;
