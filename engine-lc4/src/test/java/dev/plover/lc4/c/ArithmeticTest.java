package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every binary operator against Java's, with each operand a variable and a constant, on the values
 * at which an instruction's immediate field ends or a sign changes.
 */
class ArithmeticTest {
  private static final int[] WORDS = {
    0, 1, 2, 3, 10, 15, 16, 63, 64, 127, 128, 255, 256, 32767, -1, -2, -7, -16, -17, -64, -65, -256,
    -257, -25535, -32768
  };

  static Stream<Arguments> operations() {
    return Stream.of("+ - * / % & | ^ << >> == != < <= > >=".split(" ", -1))
        .flatMap(
            operator ->
                Stream.of(Arguments.of(operator, "int"), Arguments.of(operator, "unsigned")));
  }

  @ParameterizedTest
  @MethodSource("operations")
  void followsTheStandard(String operator, String type) {
    for (Mode mode : List.of(Mode.OPTIMISED, Mode.UNOPTIMISED)) {
      Lc4Machine machine =
          Mode.halted(mode.link(Source.of("test.c", program(operator, type))), new StringBuilder());
      int address = machine.addressOf("results").orElseThrow();
      List<String> wrong = new ArrayList<>();
      for (int x : WORDS) {
        for (int k : WORDS) {
          for (int[] pair : new int[][] {{x, k}, {x, k}, {k, x}}) {
            int actual = machine.memory(address++);
            Integer expected = expected(operator, valueOf(pair[0], type), valueOf(pair[1], type));
            if (expected != null && actual != (expected & 0xFFFF)) {
              wrong.add(pair[0] + " " + operator + " " + pair[1] + " gave " + actual);
            }
          }
        }
      }
      assertThat(wrong).as("%s", mode).isEmpty();
    }
  }

  private static String program(String operator, String type) {
    String cases =
        IntStream.range(0, WORDS.length)
            .mapToObj(
                i ->
                    "*out++ = x @ words[%1$d]; *out++ = x @ (T)%2$d; *out++ = (T)%2$d @ x;"
                        .formatted(i, WORDS[i]))
            .collect(Collectors.joining("\n"));
    String words = IntStream.of(WORDS).mapToObj(Integer::toString).collect(Collectors.joining(","));
    return """
        typedef %s T;
        T words[] = {%s}, results[3 * %3$d * %3$d];
        int main(void) {
          T *out = results;
          for (int i = 0; i < %3$d; i++) {
            T x = words[i];
            %4$s
          }
        }
        """
        .formatted(type, words, WORDS.length, cases.replace("@", operator));
  }

  private static int valueOf(int word, String type) {
    return type.equals("int") ? word : word & 0xFFFF;
  }

  /** Returns null where C does not say. */
  private static Integer expected(String operator, int a, int b) {
    boolean divides = b != 0;
    boolean shifts = b >= 0 && b < 16;
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> divides ? a / b : null;
      case "%" -> divides ? a % b : null;
      case "&" -> a & b;
      case "|" -> a | b;
      case "^" -> a ^ b;
      case "<<" -> shifts ? a << b : null;
      case ">>" -> shifts ? a >> b : null;
      case "==" -> a == b ? 1 : 0;
      case "!=" -> a != b ? 1 : 0;
      case "<" -> a < b ? 1 : 0;
      case "<=" -> a <= b ? 1 : 0;
      case ">" -> a > b ? 1 : 0;
      default -> a >= b ? 1 : 0;
    };
  }
}
