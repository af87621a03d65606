package dev.plover.lc4.machine.jit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** The points at which a unit may give up, and the ranges of bytecode that its handler guards. */
final class Bailouts {
  private final MethodEmitter code;
  private final List<BailoutPoint> points = new ArrayList<>();
  private final Label handler = new Label();

  /** The end of the handler's range, while one is open. Calls are left outside. */
  private @Nullable Label guardEnd;

  Bailouts(MethodEmitter code) {
    this.code = code;
  }

  /** Prepares for the bytecode that follows to throw, with the machine as a point describes it. */
  void expect(BailoutPoint point) {
    code.setBailoutPoint(points.size());
    points.add(point);
    if (guardEnd == null) {
      Label start = new Label();
      guardEnd = new Label();
      code.out.visitTryCatchBlock(start, guardEnd, handler, MethodEmitter.FAILURE);
      code.out.visitLabel(start);
    }
  }

  void endGuard() {
    if (guardEnd != null) {
      code.out.visitLabel(guardEnd);
      guardEnd = null;
    }
  }

  /** Writes the handler for a unit that writes some registers, and returns the numbered points. */
  List<BailoutPoint> finish(int written) {
    if (!points.isEmpty()) {
      code.bindHandler(handler, written);
    }
    return List.copyOf(points);
  }
}
