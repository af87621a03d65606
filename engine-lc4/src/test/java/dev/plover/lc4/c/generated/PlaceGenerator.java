package dev.plover.lc4.c.generated;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds lvalues and pointers, by random walks from variables through their parts. */
final class PlaceGenerator {
  private final Dice dice;
  private final Scope scope;
  private final Supplier<Expression> indexes;

  PlaceGenerator(Dice dice, Scope scope, Supplier<Expression> indexes) {
    this.dice = dice;
    this.scope = scope;
    this.indexes = indexes;
  }

  /** Returns an acceptable place of a wanted type, or null if a few walks find none. */
  Place find(Predicate<CType> wanted, Predicate<Place> acceptable) {
    List<Variable> roots =
        scope.variables.stream().filter(each -> reaches(each.type(), wanted)).toList();
    for (int tries = 0; tries < 6 && !roots.isEmpty(); tries++) {
      // The later of two draws favours the nearest variables.
      Variable root = roots.get(Math.max(dice.below(roots.size()), dice.below(roots.size())));
      Place place = walk(root.place(), wanted);
      if (place != null && acceptable.test(place)) {
        return place;
      }
    }
    return null;
  }

  private static boolean reaches(CType type, Predicate<CType> wanted) {
    return wanted.test(type)
        || (type instanceof CType.Pointer pointer && reaches(pointer.target(), wanted))
        || type.parts().stream().anyMatch(part -> reaches(part, wanted));
  }

  private Place walk(Place place, Predicate<CType> wanted) {
    CType type = place.type();
    if (wanted.test(type)) {
      return place;
    }
    if (type instanceof CType.Struct) {
      List<Integer> members =
          IntStream.range(0, type.parts().size())
              .filter(i -> reaches(type.parts().get(i), wanted))
              .boxed()
              .toList();
      return walk(place.member(dice.any(members)), wanted);
    }
    if (type instanceof CType.Array array) {
      return walk(place.element(index(array.length())), wanted);
    }
    if (!scope.mayRead(place)) {
      return null;
    }
    int span = ((CType.Pointer) type).span();
    return walk(
        span == 1 || dice.oneIn(4) ? Place.behind(place.value()) : place.element(index(span)),
        wanted);
  }

  Expression index(int length) {
    return scope.constantOnly || dice.oneIn(3) ? Expression.of(dice.below(length)) : indexes.get();
  }

  /** Returns a value for a pointer. Its type was taken from a global, so there always is one. */
  Expression pointer(CType.Pointer type) {
    while (true) {
      Expression pointer =
          dice.oneIn(2) && type.span() == 1 ? addressOfObject(type) : intoRun(type);
      if (pointer != null) {
        return pointer;
      }
    }
  }

  private Expression addressOfObject(CType.Pointer type) {
    Place place =
        find(type.target()::equals, each -> isExposed(each) && each.level() <= type.level());
    return place == null ? null : place.pointer();
  }

  /** Points into an array, or at or after where another pointer does. */
  private Expression intoRun(CType.Pointer type) {
    Place place =
        find(
            each -> serves(each, type),
            each ->
                each.type() instanceof CType.Array
                    ? isExposed(each) && each.level() <= type.level()
                    : scope.mayRead(each));
    if (place == null) {
      return null;
    }
    Expression start = place.value();
    int slack = ((CType.Pointer) start.type()).span() - type.span();
    return slack == 0 || dice.oneIn(3) ? start : start.advance(index(slack + 1), slack);
  }

  private static boolean serves(CType type, CType.Pointer wanted) {
    if (type instanceof CType.Array array) {
      return array.element().equals(wanted.target()) && array.length() >= wanted.span();
    }
    return type instanceof CType.Pointer pointer
        && pointer.target().equals(wanted.target())
        && pointer.span() >= wanted.span()
        && pointer.level() <= wanted.level();
  }

  static boolean isExposed(Place place) {
    return place.root() == null || place.root().exposed();
  }
}
