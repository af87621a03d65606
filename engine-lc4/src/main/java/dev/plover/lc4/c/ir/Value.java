package dev.plover.lc4.c.ir;

/** An operand: one word. */
public sealed interface Value permits Temp, IntConstant, Address {}
