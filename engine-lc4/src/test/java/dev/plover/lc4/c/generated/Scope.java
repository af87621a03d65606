package dev.plover.lc4.c.generated;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** What the code being generated can see, and what it may do without becoming undefined. */
final class Scope {
  final List<Variable> variables = new ArrayList<>();
  final List<Routine> routines = new ArrayList<>();

  /** Constants and the counters of running loops, which may only be read. */
  final Set<Variable> locked = new HashSet<>();

  /** What the current full expression may change once, anywhere, since it does not read them. */
  final List<Variable> spares = new ArrayList<>();

  Routine routine;
  int level = Variable.LASTING;
  int lastingSize;

  /** Set beside a call that has effects, when only private variables have a certain value. */
  boolean privateOnly;

  /** Set in the initialiser of a lasting variable. */
  boolean constantOnly;

  /** How many more operators and statements the current function may have. */
  int budget;

  private int names;

  String name(String prefix) {
    return prefix + names++;
  }

  /** Makes a variable, which is not yet visible. */
  Variable allocate(CType type, boolean lasting, boolean exposed) {
    if (lasting) {
      lastingSize += type.size();
      return new Variable(name("g"), type, Variable.LASTING, lastingSize - type.size(), exposed);
    }
    routine.frameSize += type.size();
    return new Variable(name("v"), type, level, routine.frameSize - type.size(), exposed);
  }

  <T> T inBlock(Supplier<T> maker) {
    int visible = variables.size();
    level++;
    T made = maker.get();
    level--;
    variables.subList(visible, variables.size()).clear();
    return made;
  }

  <T> T locking(Variable variable, Supplier<T> maker) {
    locked.add(variable);
    T made = maker.get();
    locked.remove(variable);
    return made;
  }

  <T> T privately(Supplier<T> maker) {
    boolean before = privateOnly;
    privateOnly = true;
    T made = maker.get();
    privateOnly = before;
    return made;
  }

  /** Makes a full expression in which one variable is set aside to be changed. */
  <T> T sparing(Variable variable, Supplier<T> maker) {
    int index = variables.indexOf(variable);
    spares.add(variables.remove(index));
    T made = maker.get();
    spares.remove(variable);
    variables.add(index, variable);
    return made;
  }

  /** Returns the integers that nothing but a direct assignment from here can change. */
  List<Variable> freeIntegers() {
    return variables.stream()
        .filter(
            each -> each.isPrivate() && each.type() instanceof CType.Int && !locked.contains(each))
        .toList();
  }

  boolean mayRead(Place place) {
    return !constantOnly && (!privateOnly || place.isPrivate());
  }

  boolean mayWrite(Place place) {
    boolean own = place.root() != null && place.root().level() != Variable.LASTING;
    return (own || !routine.kind.pure()) && !locked.contains(place.root());
  }
}
