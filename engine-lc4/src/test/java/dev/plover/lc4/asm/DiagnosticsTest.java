package dev.plover.lc4.asm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a slash ends a line. */
class DiagnosticsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ADD R1, R1, #16            | 1:13 | ADD takes -16..15, but this is 16
          AND R1, R1, xFFFF          | 1:13 | write #-1
          SUB R1, R1, #1             | 1:13 | SUB needs a register as operand 3, not the number 1
          ADD R1, R1                 | 1:9  | ADD needs a register or a number as operand 3
          RET R7                     | 1:5  | RET takes no operands
          JMPR R8                    | 1:6  | use R0..R7
          CONST R0, 99999999999      | 1:11 | does not fit in 32 bits
          LOOP BR LOPP               | 1:9  | did you mean 'LOOP'?
          LOOP MOV R1, R2/BR LOOP    | 1:6  | copy a register with ADD
          TOP/ BRpz TOP              | 2:2  | order n, z, p
          A NOP/a NOP                | 2:1  | already defined at line 1
          A:NOP                      | 1:1  | a blank after the colon
          A BR A:                    | 1:6  | a colon belongs only
          ADD R1, R2#1               | 1:9  | before the #
          CONST R0, 'AB'             | 1:11 | one character in single quotes
          CONST R0, ''               | 1:11 | one character in single quotes
          CONST R0, 'A'1             | 1:11 | one character in single quotes
          CONST R0, '\\'/NOP         | 1:11 | one character in single quotes
          CONST R0, '                | 1:11 | one character in single quotes
          CONST R0, '\\q'            | 1:11 | there is no escape \\q
          CONST R0, '\u00e9'         | 1:11 | as its code, x00E9
          CMPI R0, 'A'               | 1:10 | CMPI takes -64..63, but this is 65
          .ORIG x3000                | 1:1  | set the address with .ADDR
          .ADDR x4000/.DATA/.FILL 1  | 1:7  | put .DATA before this
          .ADDR x1FFE/NOP/NOP/NOP/RET | 4:1 | 2 words past the end of user code (x0000..x1FFF)
          NOP/NOP/.ADDR 0/RET/RET    | 4:1  | x0000 is already taken by what starts at line 1
          .DATA/.FILL 1/.FILL 2      | 2:1  | data has no address yet
          .OS/.BLKW 2147483647       | 2:1  | 2147459071 words past the end
          .OS/.STRINGZ "a            | 2:10 | no closing quote
          K .CONST 65536/LC R0, K    | 2:8  | LC takes -32768..65535
          K .CONST 1/LEA R0, K       | 2:9  | only LC can use it
          BR FAR/.ADDR 300/FAR       | 1:4  | 299 words from the next instruction, but BR reaches -256..255
          """)
  void refusesWithThePlaceAndCause(String program, String place, String cause) {
    Diagnostic first = errors(source(program)).get(0);
    assertThat(first.line() + ":" + first.column()).isEqualTo(place);
    assertThat(first.message()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          JSR F/F RET                      | 1 | goes to x0000, but 'F' is at x0001; put .FALIGN
          JSR F/.OS/F RTI                  | 1 | between user and OS code
          .DATA/F/RET                      | 2 | gets a data address
          .OS/V .FILL 1                    | 2 | gets a code address
          .OS/.DATA/.FALIGN/.FILL 1        | 3 | aligns only code
          NOP/HALT                         | 2 | TRAP x25
          NOP/  RTE                        | 2 | did you mean 'RET'?
          LEA R0,M/.DATA/M .ADDR x4000     | 3 | 'M' has the old address, x0000
          LEA R0,M/.DATA/M/.ADDR x4000     | 3 | put it below the .ADDR
          BR F/F/.ADDR 9/.FALIGN/RET       | 2 | old address, x0001
          .OS/LEA R0,M/M .DATA/.FILL 1     | 3 | old address, x8002, from before the .DATA
          .OS/.FILL 65536                  | 2 | cut to x0000
          .OS/.STRINGZ "a\\r"              | 2 | \\r is not an escape
          .OS/.STRINGZ "\u00e9"            | 2 | not ASCII
          .FILE "C:\\temp"                 | 1 | escapes in a file name
          .FILE "\u00e9.c"                 | 1 | not ASCII
          .OS/.BLKW -1                     | 2 | negative .BLKW
          .LOC 1/NOP/NOP                   | 1 | no .FILE
          RET: NOP                         | 1 | not a label
          NOP:                             | 1 | nothing can refer to this label
          "text"                           | 1 | a string by itself
          """)
  void warnsOfWhatPennSimAcceptsSilently(String program, int line, String cause) {
    assertThat(Lc4.assemble(source(program)).warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.line()).isEqualTo(line))
        .satisfies(warning -> assertThat(warning.message()).contains(cause));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NOP/END",
        "  NOP/  FINISHED/  NOP",
        "BR END/END/.DATA/.ADDR x4000/.FILL 1",
        "BR END/END/.ADDR x10/F RET",
        "LEA R0,KEPT/.DATA/.ADDR x2000/KEPT/.ADDR x2004/.FILL 1",
        ".DATA/UNUSED .ADDR x2004/.FILL 1",
        "NOP/  HALT:",
        "BR OUT/  OUT",
        ".OS/HALT/NOP",
        "  IN/.CONST 1",
        ".DATA/.FALIGN/.CODE/F RET",
        ".OS/.STRINGZ \"a \\ b\""
      })
  void keepsQuietAboutOrdinaryCode(String program) {
    assertThat(Lc4.assemble(source(program)).warnings()).isEmpty();
  }

  @Test
  void takesCharacterConstantsAsNumbers() {
    String text = "CONST R0,%s;c\nCMPIU R0 %s\nK .CONST %s\nLC R1, K\n.OS\n.FILL %s";
    String[][] spellings = {
      {"'a'", "97"},
      {"#'A'", "65"},
      {"';'", "59"},
      {"','", "44"},
      {"' '", "32"},
      {"'\"'", "34"},
      {"':'", "58"},
      {"'\\n'", "10"},
      {"'\\0'", "0"},
      {"'\\''", "39"},
      {"'\\\\'", "92"},
      {"'\\v'", "11"}
    };
    for (String[] pair : spellings) {
      assertThat(Lc4.assemble(source(text.replace("%s", pair[0]))).toBytes())
          .as(pair[0])
          .isEqualTo(Lc4.assemble(source(text.replace("%s", pair[1]))).toBytes());
    }
  }

  @Test
  void reportsEveryErrorInEveryFileOnce() {
    List<Diagnostic> errors =
        errors(
            Source.of("a.asm", "BR NOWHERE\nBAD ADD R1\nBR BAD\nCONST R9, 999"),
            Source.of("b.asm", "'x'"));
    assertThat(errors)
        .extracting(error -> error.sourceName() + ":" + error.line() + ":" + error.column())
        .containsExactly("a.asm:1:4", "a.asm:2:9", "a.asm:4:7", "a.asm:4:11", "b.asm:1:1");
  }

  @Test
  void countsErrorsPastTheHundredth() {
    List<Diagnostic> errors = errors(Source.of("a.asm", "?\n".repeat(5000)));
    assertThat(errors).hasSize(101);
    assertThat(errors.get(100).message()).contains("4900");
  }

  @Test
  void refusesTooLongASource() {
    assertThat(errors(Source.of("a.asm", "\n".repeat((16 << 20) + 1))).get(0).message())
        .contains("16 MiB");
  }

  @Test
  void refusesTooManyNames() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i <= SymbolTable.MAX_SYMBOLS; i++) {
      text.append('Q').append(i).append('\n');
    }
    assertThat(errors(Source.of("a.asm", text.toString())).get(0).message())
        .contains("limit of 262144 names");
  }

  private static Source source(String lines) {
    return Source.of("a.asm", lines.replace('/', '\n'));
  }

  private static List<Diagnostic> errors(Source... sources) {
    return catchThrowableOfType(InvalidInputException.class, () -> Lc4.assemble(sources))
        .diagnostics();
  }
}
