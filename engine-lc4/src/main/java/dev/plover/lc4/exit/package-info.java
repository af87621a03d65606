/** Tells the ways in which a program halts apart. */
package dev.plover.lc4.exit;
