package dev.plover.script.model;

/** A line and column in the source, both counted from 1. */
public record Position(int line, int column) {}
