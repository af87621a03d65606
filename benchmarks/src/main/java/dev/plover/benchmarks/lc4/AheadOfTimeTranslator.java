package dev.plover.benchmarks.lc4;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Translates object files to one C function, which is the native yardstick for the JIT. It checks
 * memory protection and counts instructions, but has no budget, devices or breakpoints. The program
 * runs from reset to halt as many times as its argument says.
 */
final class AheadOfTimeTranslator {
  private static final int OS_CODE = 0x8000;
  private static final int BOOT = 0x8200;
  private static final List<String> CONDITIONS =
      List.of("0", "f>0", "f==0", "f>=0", "f<0", "f!=0", "f<=0", "1");

  private static final String PROGRAM =
      """
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <time.h>
      typedef unsigned short u16;
      static const u16 image[65536] = {%s 0};
      static u16 m[65536];
      static long long total;

      __attribute__((noinline)) static int run(void) {
        static void *to[65536] = {[0 ... 65535] = &&fault, %s};
        u16 r0 = 0, r1 = 0, r2 = 0, r3 = 0, r4 = 0, r5 = 0, r6 = 0, r7 = 0, a;
        int f = 0;
        long long n = 0;
        goto L%d;
      %s
      fault:
        puts("fault");
        exit(1);
      halt:
        total += n;
        return r0;
      }

      int main(int argc, char **argv) {
        clock_t start = clock();
        int r0 = 0;
        for (int i = atoi(argv[1]); i > 0; i--) {
          memcpy(m, image, sizeof m);
          r0 = run();
        }
        double seconds = (double) (clock() - start) / CLOCKS_PER_SEC;
        printf("R0=x%%04X instructions=%%lld mips=%%.0f\\n", r0, total, total / seconds / 1e6);
        return 0;
      }
      """;

  private final NavigableMap<Integer, Integer> code = new TreeMap<>();
  private final Map<Integer, Integer> data = new TreeMap<>();

  private AheadOfTimeTranslator() {}

  static String toC(List<byte[]> objectFiles) {
    AheadOfTimeTranslator translator = new AheadOfTimeTranslator();
    objectFiles.forEach(file -> translator.read(ByteBuffer.wrap(file)));
    return translator.program();
  }

  private void read(ByteBuffer in) {
    while (in.hasRemaining()) {
      int tag = in.getChar();
      int first = in.getChar();
      int skipped =
          switch (tag) {
            case 0xCADE, 0xDADA -> {
              for (int i = 0, count = in.getChar(); i < count; i++) {
                (tag == 0xCADE ? code : data).put(first + i, (int) in.getChar());
              }
              yield 0;
            }
            case 0xC3B7 -> in.getChar();
            case 0xF17E -> first;
            case 0x715E -> 4;
            default -> throw new IllegalArgumentException("no section starts with " + tag);
          };
      in.position(in.position() + skipped);
    }
  }

  private String program() {
    StringBuilder image = new StringBuilder();
    data.forEach((address, word) -> image.append("[%d]=%d,".formatted(address, word)));
    StringBuilder landings = new StringBuilder();
    StringBuilder body = new StringBuilder();
    code.forEach(
        (pc, word) -> {
          if (isLanding(pc)) {
            landings.append("[%1$d]=&&L%1$d,".formatted(pc));
          }
          String end = code.containsKey(pc + 1) ? "" : "goto fault;";
          body.append("L%d:n++;%s%s\n".formatted(pc, statement(pc, word), end));
        });
    return PROGRAM.formatted(image, landings, BOOT, body);
  }

  /** Returns whether an indirect jump may come to an address: a function's, or one after a call. */
  private boolean isLanding(int pc) {
    Integer before = code.get(pc - 1);
    if (before == null) {
      return true;
    }
    boolean isCall = before >> 12 == 4 || before >> 12 == 15;
    boolean isReturn = before >> 11 == 0b11000 || before >> 12 == 8;
    return isCall || (isReturn && pc % 16 == 0);
  }

  private String statement(int pc, int word) {
    String d = "r" + (word >> 9 & 7);
    String s = "r" + (word >> 6 & 7);
    String t = "r" + (word & 7);
    boolean isDirect = (word & 0x800) != 0;
    String link = set("r7", Integer.toString(pc + 1));
    String guard =
        "a=%s+%d;if(%s)goto fault;"
            .formatted(
                s, signed(word, 6), pc >= OS_CODE ? "!(a&0x6000)" : "(u16)(a-0x2000)>=0x6000");
    return switch (word >> 12) {
      case 0 -> "if(" + CONDITIONS.get(word >> 9 & 7) + ")" + jump(pc + 1 + signed(word, 9));
      case 1, 5, 10 -> set(d, expression(word).formatted(s, t));
      case 2 -> "f=" + comparison(word).formatted(d, t) + ";";
      case 4 ->
          isDirect
              ? link + jump((pc & OS_CODE) | (word & 0x7FF) << 4)
              : "a=" + s + ";" + link + "goto *to[a];";
      case 6 -> guard + set(d, "m[a]");
      case 7 ->
          guard
              + "m[a]=%s;".formatted(d)
              + (pc >= OS_CODE ? "if(a==0xFFFE&&!(%s&0x8000))goto halt;".formatted(d) : "");
      case 8 -> "goto *to[r7];";
      case 9 -> set(d, Integer.toString(signed(word, 9)));
      case 12 -> isDirect ? jump(pc + 1 + signed(word, 11)) : "goto *to[" + s + "];";
      case 13 -> set(d, d + "&255|" + ((word & 255) << 8));
      case 15 -> link + jump(OS_CODE | (word & 255));
      default -> "goto fault;";
    };
  }

  /** Returns the value of a computing instruction, as a format of its two source registers. */
  private static String expression(int word) {
    int form = Math.min(word >> 3 & 7, 4);
    int immediate = signed(word, 5);
    int count = word & 15;
    return switch (word >> 12) {
      case 1 ->
          List.of(
                  "%s+%s",
                  "(unsigned)%s*%s", "%s-%s", "%2$s?(short)%1$s/(short)%2$s:0", "%s+" + immediate)
              .get(form);
      case 5 -> List.of("%s&%s", "~%s", "%s|%s", "%s^%s", "%s&" + immediate).get(form);
      default ->
          List.of("%s<<" + count, "(short)%s>>" + count, "%s>>" + count, "%2$s?%1$s%%%2$s:0")
              .get(word >> 4 & 3);
    };
  }

  private static String comparison(int word) {
    return List.of(
            "(short)%s-(short)%s",
            "%s-%s", "(short)%s-(" + signed(word, 7) + ")", "%s-" + (word & 127))
        .get(word >> 7 & 3);
  }

  private static String set(String register, String value) {
    return "%1$s=%2$s;f=(short)%1$s;".formatted(register, value);
  }

  private String jump(int target) {
    return code.containsKey(target) ? "goto L" + target + ";" : "goto fault;";
  }

  private static int signed(int word, int bits) {
    return word << (Integer.SIZE - bits) >> (Integer.SIZE - bits);
  }
}
