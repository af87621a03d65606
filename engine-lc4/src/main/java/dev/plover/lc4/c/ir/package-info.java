/** The intermediate form: three-address instructions on words, in a graph of basic blocks. */
package dev.plover.lc4.c.ir;
