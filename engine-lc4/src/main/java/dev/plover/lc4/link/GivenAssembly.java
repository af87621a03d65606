package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.lc4.asm.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A program's assembly files, sorted into an order in which they assemble. */
final class GivenAssembly {
  private final List<Outline> user = new ArrayList<>();

  /** An operating system has labels of its own, as when a script assembles it by itself. */
  private final List<Outline> separateOs = new ArrayList<>();

  GivenAssembly(List<Source> sources) {
    for (Source source : sources) {
      Outline file = Outline.of(source);
      // A file that goes on from the end of an operating system does not say .OS again.
      boolean goesOn = !separateOs.isEmpty() && continuesOs(file);
      (file.isOnlyOs() || goesOn ? separateOs : user).add(file);
    }
    if (refersTo(user, separateOs) || refersTo(separateOs, user)) {
      user.addAll(separateOs);
      separateOs.clear();
    }
  }

  private boolean continuesOs(Outline file) {
    return !file.entersOs() && !file.isStartUp() && refersTo(separateOs, List.of(file));
  }

  /** Puts start-up code before the rest of the user's code. */
  void startWith(Outline startUp) {
    // What follows .OS is the operating system's, so nothing may be moved behind it.
    if (!startUp.entersOs()) {
      user.remove(startUp);
      user.add(0, startUp);
    }
  }

  Optional<Outline> startUp() {
    for (Outline file : user) {
      if (file.isStartUp()) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  boolean hasCompiledMain() {
    for (Outline file : user) {
      // A main that loops for ever may give itself away only by calling the library.
      if (file.hasUnplacedMain() && (file.expectsStartUp() || !undefined().isEmpty())) {
        return true;
      }
    }
    return false;
  }

  boolean hasOs() {
    for (Outline file : user) {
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

  Map<String, Token> defined() {
    return definedIn(user);
  }

  /** Returns the first use of each name that something else will have to define. */
  Map<String, Token> undefined() {
    return undefinedIn(user);
  }

  private static boolean refersTo(List<Outline> files, List<Outline> others) {
    return !files.isEmpty()
        && !others.isEmpty()
        && !Collections.disjoint(definedIn(others).keySet(), undefinedIn(files).keySet());
  }

  private static Map<String, Token> definedIn(List<Outline> files) {
    Map<String, Token> defined = new LinkedHashMap<>();
    for (Outline file : files) {
      defined.putAll(file.defined());
    }
    return defined;
  }

  private static Map<String, Token> undefinedIn(List<Outline> files) {
    Map<String, Token> used = new LinkedHashMap<>();
    for (Outline file : files) {
      for (Token use : file.used().values()) {
        used.putIfAbsent(use.text(), use);
      }
    }
    used.keySet().removeAll(definedIn(files).keySet());
    return used;
  }

  private static List<Source> sourcesOf(List<Outline> files) {
    List<Source> sources = new ArrayList<>();
    for (Outline file : files) {
      sources.add(file.source());
    }
    return sources;
  }
}
