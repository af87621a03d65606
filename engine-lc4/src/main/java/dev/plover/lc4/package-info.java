/** The way into the LC4 engine: {@link dev.plover.lc4.Lc4}. */
package dev.plover.lc4;
