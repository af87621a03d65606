package dev.plover.script.model;

import java.util.List;
import java.util.function.IntFunction;

/**
 * Words of the author's, with numbers between them.
 *
 * @param context what it belongs to, such as "room hall", which tells translations apart
 * @param literals what stands before, between and after the numbers
 */
public record Text(
    String context, List<String> literals, List<Integer> numbers, Position position) {
  /** Returns the words, with what the function gives in place of each number. */
  public String fill(IntFunction<String> number) {
    if (numbers.isEmpty()) {
      return literals.get(0);
    }
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < numbers.size(); i++) {
      text.append(number.apply(numbers.get(i))).append(literals.get(i + 1));
    }
    return text.toString();
  }
}
