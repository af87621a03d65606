package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;

/** Pictures for tests. */
final class Frames {
  static final int RED = 0x7C00;

  private Frames() {}

  static Frame blank() {
    return withPixel(0, 0, 0);
  }

  static Frame withPixel(int x, int y, int color) {
    Lc4Machine machine = Lc4.machine().build();
    machine.setMemory(0xC000 + y * Frame.WIDTH + x, color);
    return machine.frame();
  }
}
