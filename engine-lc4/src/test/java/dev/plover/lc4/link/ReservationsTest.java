package dev.plover.lc4.link;

import static dev.plover.lc4.link.Finished.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.runtime.BundledOs;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The linker keeps clear of the words that assembly reserves. */
class ReservationsTest {
  private static final int LIBRARIES = Integer.getInteger("plover.libraries", 60);
  private static final Linker LINKER = Lc4.linker().build();

  private static final String CALL_MAIN =
      "CONST R6, xFF\nHICONST R6, x7F\nLEA R7, main\nJSRR R7\nLDR R0, R6, #-1\nTRAP x25\n";

  /** A random library, whose function scribble stores to both ends of all that it reserves. */
  private static final class RandomLibrary {
    final Random random;
    final StringBuilder data = new StringBuilder(".DATA\n");
    final StringBuilder stores = new StringBuilder();
    int names;

    RandomLibrary(Random random) {
      this.random = random;
    }

    List<Source> files() {
      if (random.nextBoolean()) {
        reserveFrom(0x5000 + random.nextInt(0x800));
      }
      int skipped = random.nextInt(3) == 0 ? 1 + random.nextInt(0x800) : 0;
      scribble(0x2000, skipped);
      reserveFrom(0x2000 + skipped);
      // Empty memory is NOPs, so this start-up code slides over the words that it skips.
      String start = ".CODE\n.ADDR x0\nNOP\n.ADDR " + (1 + random.nextInt(300)) + "\n" + CALL_MAIN;
      String function = ".CODE\n.FALIGN\nscribble CONST R1, #99\n" + stores + "RET\n";
      return switch (random.nextInt(3)) {
        case 0 -> List.of(Source.of("lib.asm", data + start + function));
        case 1 -> List.of(Source.of("start.asm", data + start), Source.of("lib.asm", function));
        default -> List.of(Source.of("start.asm", start), Source.of("lib.asm", function + data));
      };
    }

    void reserveFrom(int first) {
      int address = first;
      data.append(".ADDR ").append(address).append('\n');
      for (int i = random.nextInt(5); i > 0; i--) {
        int words = 1 + random.nextInt(random.nextBoolean() ? 8 : 400);
        String name = "KEPT" + names++;
        String skip = ".ADDR " + (address + words);
        data.append(
                switch (random.nextInt(6)) {
                  case 0 -> name + " .BLKW " + words;
                  case 1 -> name + "\n" + skip;
                  case 2 -> name + " .FILL 0\n" + skip;
                  case 3 -> name + " .UCONST " + address + "\n" + skip;
                  case 4 -> name + "\n" + skip + "\n" + name + "_END";
                  default -> skip;
                })
            .append('\n');
        scribble(address, words);
        address += words;
      }
    }

    void scribble(int first, int words) {
      for (int address : words == 0 ? new int[0] : new int[] {first, first + words - 1}) {
        stores.append(
            "CONST R0, %d\nHICONST R0, %d\nSTR R1, R0, #0\n"
                .formatted(address & 0xFF, address >> 8));
      }
    }
  }

  /** Returns C whose result is the number of its words that scribble changes. */
  private static Source counting(String declaration, String allocation, int words) {
    return Source.of(
        "a.c",
        """
        #include <stdlib.h>
        void scribble(void);
        int first = 7, %s;
        int main(void) {
          int changed = 0;
          %s;
          scribble();
          for (int i = 0; i < %d; i++) changed += words[i] != 0;
          return changed + (first != 7);
        }
        """
            .formatted(declaration, allocation, words));
  }

  @Test
  void agreesWithCompilingAndAssemblingOnRandomLibraries() {
    for (int seed = 0; seed < LIBRARIES; seed++) {
      Random random = new Random(seed * 7919L);
      List<Source> library = new RandomLibrary(random).files();
      int words = 1 + random.nextInt(3000);
      Source c = counting("words[" + words + "]", "", words);
      List<Source> sources = new ArrayList<>(library);
      sources.add(Lc4.compiler().build().compile(c).assembly());
      Program assembled = Lc4.assemble(sources);
      sources.set(library.size(), c);
      Program linked = LINKER.link(sources);
      sources.set(library.size(), counting("*words", "words = calloc(5000, 1)", 5000));

      assertThat(run(BundledOs.program(), assembled).result()).as("seed %d", seed).isZero();
      assertThat(run(linked).result()).as("seed %d, linked", seed).isZero();
      assertThat(linked.warnings()).as("seed %d", seed).isEmpty();
      assertThat(run(LINKER.link(sources)).result()).as("seed %d, on the heap", seed).isZero();
    }
  }

  /** In the table, a slash ends a line. */
  @ParameterizedTest
  @CsvSource({
    "x2003, .ADDR x2004",
    "x2003, .ADDR x2004/V .FILL 0",
    "x23FF, .ADDR x2400",
    "x2000, .ADDR x2000/KEPT/.ADDR x2004",
    "x4001, .ADDR x4000/BUFFER",
    "x4001, .ADDR x4000/BUFFER .FILL 0",
    "x6FFF, .ADDR x6000/BUFFER/.ADDR x2000",
  })
  void keepsClearOfAHelperBesideTheBundledStartUpCode(String address, String data) {
    int word = Integer.parseInt(address.substring(1), 16);
    String text = ".FALIGN/scribble CONST R0, %d/HICONST R0, %d/STR R0, R0, #0/RET/.DATA/%s";
    Source helper =
        Source.of("h.asm", text.formatted(word & 0xFF, word >> 8, data).replace('/', '\n'));

    Program program = LINKER.link(counting("words[2000]", "", 2000), helper);

    assertThat(run(program).result()).isZero();
    assertThat(program.warnings()).isEmpty();
  }

  @Test
  void keepsClearOfALabelInAnObjectFile() {
    Program buffer =
        Lc4.assemble(Source.of("b.asm", ".DATA\n.ADDR x2000\nB\n.ADDR x2010\n.FILL 0"));
    Source main = Source.of("a.c", "int n; int main(void) { return (int)&n; }");

    assertThat(run(Lc4.linker().object("b.obj", buffer).build().link(main)).result())
        .isEqualTo(0x2011);
  }

  @Test
  void usesTheMemoryBelowTheCounterOnlyWhenItMust() {
    Source library = Source.of("lib.asm", CALL_MAIN + ".DATA\n.ADDR x7000\nSTACK .BLKW x1000");
    Source main = Source.of("a.c", "int n; int main(void) { return (int)&n; }");

    Program program = LINKER.link(main, library);

    assertThat(run(program).result()).isEqualTo(0x2000);
    assertThat(program.warnings()).isEmpty();
  }

  @Test
  void warnsWhenOnlyReservedWordsAreLeft() {
    Source library = Source.of("lib.asm", CALL_MAIN + ".DATA\n.ADDR x2000\nKEPT\n.ADDR x7000");
    Source main = Source.of("a.c", "int big[9000]; int main(void) { return 0; }");

    assertThat(LINKER.link(main, library).warnings())
        .extracting(Diagnostic::code)
        .containsExactly("reserved-words-taken");
  }

  @Test
  void givesMallocAHeapThatIsOnlyALabel() {
    Source library =
        Source.of(
            "lib.asm",
            CALL_MAIN + ".DATA\n.ADDR x4000\nUSER_HEAP\n.ADDR x7000\nUSER_STACK\n.ADDR x2000");
    Source main =
        Source.of("a.c", "#include <stdlib.h>\nint main(void) { return (int)malloc(12000); }");

    assertThat(run(LINKER.link(main, library)).result()).isEqualTo(0x4001);
  }
}
