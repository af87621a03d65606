package dev.plover.lc4.sim;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** In the tables, a semicolon ends a command, and the reply is the last line printed. */
class CommandsTest {
  private final Session session = Session.loaded();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '"',
      textBlock =
          """
          as x nope -> Errors encountered during assembly.
          as x -> as <outfilename> <infilename>+
          ld a b -> l[oa]d <filename>
          B SET START -> Breakpoint set at x0000
          b clear START -> Breakpoint cleared at x0000
          b clear NOPE -> Error: Invalid label ('NOPE')
          b foo START -> b[reak] [ set | clear ] [ mem_addr | label ]
          b set HALT; c x -> Hit breakpoint at x80FF
          bpred 4 -> done
          check foo -> FALSE (check foo) (actual value: Z)
          check R1 65536 -> TRUE (check R1 65536)
          check R1 5 0 -> TRUE (check R1 5 0)
          check R1 X0 -> Bad value or label: X0
          check MPR 0 -> Bad value or label: MPR
          check x10000 0 -> Address x10000 out of bounds
          set PSR 7; check N -> TRUE (check N)
          set PSR 7; p -> CC = invalid
          set PSR 0; check Z -> FALSE (check Z) (actual value: invalid)
          set n -> PSR N bit set
          set R1 70000 -> Register R1 updated to value x1170
          set x4000 START -> Memory location x4000 updated to START
          d -CHECK 0 3 f -> Memory dumped.
          goto NOPE -> Error: second argument is not a valid address or instruction label
          l x10000 -> Address out of bounds: x10000
          loadhex nope -> Error opening or reading file: nope
          script nope -> nope (No such file or directory)
          s 3; counters -> Cycle count: 1, Instruction count: 1, Load stall count: 0, Branch stall count: 0
          stop -> Stopped at x8200
          trace ON t; trace OFF -> Tracing is off.
          trace on -> trace [on <trace-file> | off]
          help nope -> nope: command not found
          quit; print -> Bye!
          """)
  void repliesAsPennSimDoes(String commands, String reply) {
    assertThat(session.script(commands.split("; "))).last().isEqualTo(reply);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '"',
      textBlock =
          """
          set CELL 7; check CELL 8 -> FALSE (check CELL 8) (actual value: x0007)
          set x4002 7; check x4000 x4003 0 -> FALSE (check x4000 x4003 0) (actual value: x0007)
          check CELL 8; check count -> 0 checks passed, 1 failed
          break set x0001; c -> Hit breakpoint at x0001
          break set AFTER; break set AFTER; c -> Hit breakpoint at x0002
          list INSIDE -> x0011 : xC1C0 : JMPR R7
          "  stop" -> Stopped at x8200
          set R1 #5 -> Register R1 updated to value x0005
          check Z #5 -> TRUE (check Z)
          set x4001 x4003 9 -> Memory locations x4001 to x4003 updated to 9
          d 0 0 f; d 0 1 f -> Memory dumped.
          trace on t; trace off; trace on t -> Tracing is on.
          set R8 1 -> Error: Invalid register, address, or label  ('R8')
          check R9 1 -> Bad value or label: R9
          set PC x10000 -> Register PC updated to value x0000
          bpred x -> Error: Invalid value (x)
          d -readmemh 0 3 h; reset; loadhex h; check 0 x9205 -> TRUE (check 0 x9205)
          b set HALT; set PC 1; next; set PC START; c -> Hit breakpoint at x80FF
          s; reset; counters -> Cycle count: 0, Instruction count: 0, Load stall count: 0, Branch stall count: 0
          type ab; list xFE02; check xFE02 97 -> TRUE (check xFE02 97)
          """)
  void hasNoneOfPennSimsDefects(String commands, String reply) {
    assertThat(session.script(commands.split("; "))).last().isEqualTo(reply);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          b inside if R1 == #22; c; check R1 22 => TRUE (check R1 22)
          b prog.asm:16; c; bt => "  called from x0001 <START+1> at prog.asm:6"
          b twice if R1 > 2; break list => Breakpoint at x0010 <TWICE> at prog.asm:17 if R1 > 2
          b twice; c; finish => "8\t  LEA R2, CELL"
          b START; c; finish => Error: no call is in progress at x0000 <START> at prog.asm:5
          b TWICE; c; sl => "19\t  RET"
          b AFTER; c; back 2; check PC TWICE => TRUE (check PC TWICE)
          b HALT; c; rc CELL; check CELL 0 => TRUE (check CELL 0)
          b HALT; c; b TWICE; rc; check R1 11 => TRUE (check R1 11)
          watch CELL x4003; break list => Watchpoint at x4000 to x4003
          watch CELL; reset; break list => No breakpoints or watchpoints.
          set CELL -2; p [cell] + 1 => [cell] + 1 = xFFFF (-1)
          type \\x41\\n; check xFE02 65 => TRUE (check xFE02 65)
          back many => back [count]
          ld prog.obj; as q prog.asm => Assembly completed without errors or warnings.
          screenshot a.png => Error writing file: a.png
          """)
  void takesTheDebuggersCommands(String commands, String reply) {
    assertThat(session.script(commands.split("; "))).last().isEqualTo(reply.translateEscapes());
  }

  @Test
  void mindsLetterCaseOnlyWherePennSimsScriptsRelyOnIt() {
    assertThat(session.script("break set after")).containsExactly("Error: Invalid label ('after')");
    assertThat(session.notes).singleElement().asString().contains("script.txt:1", "'break after'");
    assertThat(session.script("break after")).containsExactly("Breakpoint set at x0002");
    assertThat(session.typed("break set after")).containsExactly("Breakpoint set at x0002");

    session.files.with("c.asm", "main NOP");
    assertThat(session.script("as c c", "ld c", "break set main"))
        .endsWith("Breakpoint set at x0000");
  }

  @Test
  void saysWhoTouchedAWatchedWord() {
    assertThat(session.script("watch CELL", "c"))
        .endsWith(
            "Hit watchpoint at x4000 <CELL>: x0000 -> x000A,"
                + " stored by x0004 <AFTER+2> in START at prog.asm:9");
  }

  @Test
  void namesNoDistantLabelForAWordOfData() {
    assertThat(session.script("b 4", "c", "set R2 x7FFF", "watch x7FFF", "c"))
        .last()
        .asString()
        .startsWith("Hit watchpoint at x7FFF: ");
  }

  @Test
  void keepsPennSimsFaultLineAndAddsTheRuleAsANote() {
    assertThat(session.script("b 4", "c", "set R2 0", "s"))
        .endsWith("IllegalMemAccessException accessing address x0000 with privelege false");
    assertThat(String.join("\n", session.notes))
        .contains("code cannot be written", "<AFTER+2>", "9\t  STR R1, R2, #0");
    assertThat(session.simulator.failures()).isEqualTo(1);
  }

  @Test
  void profilesFromTheLastReset() {
    assertThat(session.script("b TWICE", "c", "profile reset", "s", "s", "s", "profile"))
        .anyMatch(line -> line.startsWith("Instructions run: 3, from instruction"))
        .contains("           2  66.7%  TWICE", "  x0000 to x0001 in START at prog.asm:5-6");
  }

  @Test
  void loadsNothingOfADamagedFile() {
    session.files.with("junk.obj", "junk").with("h", "1234\nxyz\n");
    assertThat(session.script("ld junk").get(0))
        .startsWith("Loading object file junk.obj:Error: Could not load code or data (")
        .contains(")Error: Could not load symbols (", ")Error: Could not load file and line");
    assertThat(session.script("loadhex h", "check 0 x9205"))
        .containsExactly("Error parsing file: h", "TRUE (check 0 x9205)");
    assertThat(session.notes).singleElement().asString().contains("h:2");
  }

  @Test
  void reportsEveryAssemblyErrorAndKeepsTheOldObjectFile() {
    byte[] old = session.files.read("prog.obj").orElseThrow();
    session.files.with("bad.asm", "ADD R1\nSUB R2");

    assertThat(session.script("as prog bad").get(0))
        .startsWith("Assembly error: [line 1, 'ADD R1']");
    assertThat(session.diagnostics).extracting(Diagnostic::line).containsExactly(1, 2);
    assertThat(session.files.read("prog.obj")).contains(old);
  }

  @Test
  void readsAScriptAsWindowsSavesIt() {
    session.files.with("w", "SET\u00A0r1\t5  \r\n\r\ncheck R1 5\u001A".getBytes(UTF_16));
    assertThat(session.script("script w")).endsWith("TRUE (check R1 5)");
  }

  @Test
  void refusesAScriptThatRunsItself() {
    session.files.with("loop", "script loop\nscript loop");
    assertThat(session.typed("script loop")).singleElement().asString().contains("limit of 200");
  }

  @ParameterizedTest
  @EnumSource(Command.class)
  void helpsWithEachCommand(Command command) {
    String name = command.name().replace('_', '-');
    List<String> help = session.script("help " + name);
    assertThat(help).hasSizeGreaterThan(1);
    assertThat(session.script("help")).anyMatch(line -> line.endsWith(" " + help.get(0)));
  }
}
