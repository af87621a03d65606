package dev.plover.lc4.machine;

import static dev.plover.lc4.machine.Machines.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstructionsTest {
  @ParameterizedTest
  @CsvSource({
    "DIV, false, -7, 2, -3",
    "DIV, true, -7, 2, 32764",
    "DIV, false, -32768, -1, -32768",
    "DIV, false, 5, 0, 0",
    "MOD, false, -7, 10, 9",
    "MOD, false, 5, 0, 0",
    "MUL, false, 300, 300, 24464",
    "SUB, false, -32768, 1, 32767"
  })
  void computesInSixteenBits(String operation, boolean unsigned, int left, int right, int result) {
    Lc4Machine machine =
        Machines.system(Lc4.machine().unsignedDivision(unsigned), operation + " R0, R1, R2");
    machine.setRegister(1, left);
    machine.setRegister(2, right);

    machine.run(1);

    assertThat((short) machine.register(0)).isEqualTo((short) result);
    assertThat(machine.psr() & 7).isEqualTo(result < 0 ? 4 : result == 0 ? 2 : 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "JMPR R1; 0x2000; FETCH_FROM_DATA",
        "JMPR R1; 0xFFFF; FETCH_FROM_DATA",
        "JMPR R1; 0x8000; FETCH_NEEDS_PRIVILEGE",
        "LDR R0, R1, #0; 0x1FFF; LOAD_FROM_CODE",
        "LDR R0, R1, #0; 0xA000; LOAD_NEEDS_PRIVILEGE",
        "STR R0, R1, #0; 0x0000; STORE_TO_CODE",
        "STR R0, R1, #0; 0xC000; STORE_NEEDS_PRIVILEGE",
        "RTI; 0x0002; RTI_NEEDS_PRIVILEGE",
        ".INSN x3000; 0x0002; UNDEFINED_INSTRUCTION"
      })
  void brokenRuleIsAnOutcomeAndChangesNothing(String line, int address, Fault.Kind kind) {
    Lc4Machine machine = Machines.user(Lc4.machine(), point("R1", address) + line);

    Fault fault = machine.run(1_000).fault().orElseThrow();

    assertThat(fault.kind()).isEqualTo(kind);
    assertThat(fault.address()).isEqualTo(address);
    assertThat(machine.pc()).isEqualTo(fault.pc());
    var before = machine.snapshot();
    assertThat(machine.run(1_000).fault()).contains(fault);
    assertThat(machine.snapshot()).isEqualTo(before);
  }

  @Test
  void osCannotReadCodeEither() {
    Lc4Machine machine = Machines.system(Lc4.machine(), point("R1", 0x8200) + "LDR R0, R1, #0");

    assertThat(machine.run(9).fault()).map(Fault::kind).contains(Fault.Kind.LOAD_FROM_CODE);
  }

  @Test
  void runningOffTheEndOfOsCodeFaults() {
    Stop stop = Machines.system(Lc4.machine(), "NOP").run(100_000);

    assertThat(stop.fault()).map(Fault::pc).contains(0xA000);
    assertThat(stop.instructions()).isEqualTo(0xA000 - 0x8200);
  }

  @Test
  void budgetCanEndBetweenAnyTwoInstructions() {
    String program = "TOP" + point("R1", 0x1234) + "CMPI R1, #0 | BRp TOP";
    Lc4Machine stepped = Machines.system(Lc4.machine(), program);

    for (int budget = 1; budget < 10; budget++) {
      Lc4Machine atOnce = Machines.system(Lc4.machine(), program);
      assertThat(atOnce.run(budget).instructions()).isEqualTo(budget);
      stepped.run(1);
      assertThat(atOnce.snapshot()).isEqualTo(stepped.snapshot());
    }
  }
}
