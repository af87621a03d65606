package dev.plover.lc4.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

/** What a simulator asks of its host's files. */
class HostFilesTest {
  @Test
  void flushesATraceAtEachStopAndClosesItAtTheEnd() throws IOException {
    SimulatorFiles files = mock(SimulatorFiles.class);
    OutputStream trace = mock(OutputStream.class);
    when(files.create("t.txt")).thenReturn(trace);

    try (Lc4Simulator simulator = Lc4.simulator(files).build()) {
      simulator.submit(Source.of("script.txt", "trace on t.txt\nstep\nstep"));
      assertThat(simulator.run(1_000_000)).isEqualTo(Lc4Simulator.Status.IDLE);
    }

    InOrder order = inOrder(trace);
    for (int step = 0; step < 2; step++) {
      order.verify(trace).write(any(), eq(0), anyInt());
      order.verify(trace).flush();
    }
    order.verify(trace).close();
    order.verifyNoMoreInteractions();
  }
}
