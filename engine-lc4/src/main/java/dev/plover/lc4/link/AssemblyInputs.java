package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.asm.AsmToken;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A program's assembly files, sorted into an order in which they assemble. */
final class AssemblyInputs {
  private final List<AssemblySummary> user = new ArrayList<>();

  /** An operating system has labels of its own, as when a script assembles it by itself. */
  private final List<AssemblySummary> separateOs = new ArrayList<>();

  AssemblyInputs(List<Source> sources) {
    for (Source source : sources) {
      AssemblySummary file = AssemblySummary.of(source);
      // A file that goes on from the end of an operating system does not say .OS again.
      boolean goesOn = !separateOs.isEmpty() && continuesOs(file);
      (file.isOnlyOs() || goesOn ? separateOs : user).add(file);
    }
    if (refersTo(user, separateOs) || refersTo(separateOs, user)) {
      user.addAll(separateOs);
      separateOs.clear();
    }
  }

  private boolean continuesOs(AssemblySummary file) {
    return !file.entersOs() && !file.isStartUp() && refersTo(separateOs, List.of(file));
  }

  /** Puts start-up code before the rest of the user's code. */
  void startWith(AssemblySummary startUp) {
    // What follows .OS is the operating system's, so nothing may be moved behind it.
    if (!startUp.entersOs()) {
      user.remove(startUp);
      user.add(0, startUp);
    }
  }

  Optional<AssemblySummary> startUp() {
    for (AssemblySummary file : user) {
      if (file.isStartUp()) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  boolean hasCompiledMain() {
    for (AssemblySummary file : user) {
      // A main that never returns shows that it needs a runtime only by calling the library.
      if (file.hasUnplacedMain() && (file.expectsStartUp() || !undefined().isEmpty())) {
        return true;
      }
    }
    return false;
  }

  boolean hasOs() {
    for (AssemblySummary file : user) {
      if (file.entersOs()) {
        return true;
      }
    }
    return !separateOs.isEmpty();
  }

  /** Returns the files that share their labels with the program's C. */
  List<Source> userSources() {
    return sourcesOf(user);
  }

  List<Source> separateOsSources() {
    return sourcesOf(separateOs);
  }

  Map<String, AsmToken> defined() {
    return definedIn(user);
  }

  /** Returns the first use of each name that something else will have to define. */
  Map<String, AsmToken> undefined() {
    return undefinedIn(user);
  }

  /** Warns of each of the labels that is a function which leaves R5 changed. */
  void checkCalls(Set<String> called, Diagnostics diagnostics) {
    for (AssemblySummary file : user) {
      for (Map.Entry<String, AsmToken> leak : file.framePointerLeaks().entrySet()) {
        AsmToken exit = leak.getValue();
        if (called.contains(leak.getKey())) {
          diagnostics.warning(
              LinkCode.FRAME_POINTER_NOT_RESTORED,
              exit.source(),
              exit.line(),
              exit.column(),
              "'"
                  + leak.getKey()
                  + "' returns with R5 still at its own frame, but C needs R5 and R6 as they were at the call;"
                  + " restore both. If lcc's build works in spite of this, so may one with --lcc -O0");
        }
      }
    }
  }

  private static boolean refersTo(List<AssemblySummary> files, List<AssemblySummary> others) {
    return !files.isEmpty()
        && !others.isEmpty()
        && !Collections.disjoint(definedIn(others).keySet(), undefinedIn(files).keySet());
  }

  private static Map<String, AsmToken> definedIn(List<AssemblySummary> files) {
    Map<String, AsmToken> defined = new LinkedHashMap<>();
    for (AssemblySummary file : files) {
      defined.putAll(file.defined());
    }
    return defined;
  }

  private static Map<String, AsmToken> undefinedIn(List<AssemblySummary> files) {
    Map<String, AsmToken> used = new LinkedHashMap<>();
    for (AssemblySummary file : files) {
      for (AsmToken use : file.used().values()) {
        used.putIfAbsent(use.text(), use);
      }
    }
    used.keySet().removeAll(definedIn(files).keySet());
    return used;
  }

  private static List<Source> sourcesOf(List<AssemblySummary> files) {
    List<Source> sources = new ArrayList<>();
    for (AssemblySummary file : files) {
      sources.add(file.source());
    }
    return sources;
  }
}
