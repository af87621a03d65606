package dev.plover.lc4.c.report;

import dev.plover.api.Source;

/** A place in a source; lines and columns count from 1. */
public record Position(Source source, int line, int column) {}
