package dev.plover.script.model;

/** A value in a comparison or a sum: a constant, or the index of a declared number. */
public record Operand(int value, boolean isNumber) {}
