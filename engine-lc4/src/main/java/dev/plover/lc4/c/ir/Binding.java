package dev.plover.lc4.c.ir;

import dev.plover.lc4.c.tree.Symbol;

/**
 * Says what a variable that has no address equals, just before some instruction. It is only for the
 * debugger: it is no use of the value, and so changes no code.
 *
 * @param value a temp or a number; once registers are allocated, a register, a number, or the
 *     address of the slot that holds it
 */
public record Binding(Symbol variable, Value value) {}
