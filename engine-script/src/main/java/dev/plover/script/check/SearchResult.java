package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.Verdict;
import java.util.List;

/** Whether a game can be won from some state: how, or why not. */
public record SearchResult(
    Verdict verdict, Route route, boolean shortest, List<Diagnostic> blockers) {}
