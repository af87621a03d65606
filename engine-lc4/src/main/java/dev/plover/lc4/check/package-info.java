/**
 * Finds a program's mistakes as it runs.
 *
 * <p>Every register and word has a {@link dev.plover.lc4.check.Shadow}, which says which of its
 * bits were never set, as in Valgrind's Memcheck, or which object it points into, as in tagged
 * memory. A shadow call stack says where each call must return. {@link
 * dev.plover.lc4.check.CheckedLoop} runs the instructions that are plainly right, and stops short
 * of the others, which the rule classes then judge. Each instruction costs constant time, but for a
 * call or return, which also marks the words of its frame or heap block.
 */
package dev.plover.lc4.check;
