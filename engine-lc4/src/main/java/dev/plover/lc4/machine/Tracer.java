package dev.plover.lc4.machine;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Writes PennSim's trace: one line of ten fields for each instruction. */
public final class Tracer implements StepObserver {
  private static final byte[] DIGITS = "0123456789ABCDEF".getBytes(US_ASCII);

  private final OutputStream out;
  private final byte[] line = "0000 0000000000000000 0 0 0000 0 0 0 0000 0000\n".getBytes(US_ASCII);

  public Tracer(OutputStream out) {
    this.out = out;
  }

  @Override
  public void onStep(Step step) {
    putHex(0, step.pc());
    int word = step.word();
    for (int bit = 0; bit < 16; bit++) {
      line[20 - bit] = DIGITS[(word >> bit) & 1];
    }
    int register = step.register();
    putFlag(22, register >= 0);
    line[24] = DIGITS[Math.max(register, 0)];
    putHex(26, step.registerValue());
    int nzp = step.nzp();
    putFlag(31, nzp != 0);
    line[33] = DIGITS[nzp];
    putFlag(35, step.isStore());
    putHex(37, step.address());
    putHex(42, step.data());
    try {
      out.write(line, 0, line.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void putFlag(int column, boolean set) {
    line[column] = DIGITS[set ? 1 : 0];
  }

  private void putHex(int column, int word) {
    for (int digit = 0; digit < 4; digit++) {
      line[column + 3 - digit] = DIGITS[(word >> (4 * digit)) & 0xF];
    }
  }
}
