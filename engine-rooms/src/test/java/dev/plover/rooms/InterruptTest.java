package dev.plover.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Long work ends at an interrupt, and leaves the flag set. */
class InterruptTest {
  static Stream<Runnable> work() {
    RoomGraph graph = Rooms.generator().rooms(40).build().generate(1);
    List<Source> files = List.copyOf(graph.toFiles());
    RoomGame game = graph.start();
    return Stream.of(
        () -> Rooms.generator().rooms(40).build().generate(1),
        () -> Rooms.generator().rooms(40).links(1, 3).build().generate(1),
        () -> Rooms.generator().rooms(40).grid(true).build().generate(1),
        () -> Rooms.read("set", files),
        () -> Rooms.checker().build().check("set", files),
        graph::shortestRoute,
        graph::toSvg,
        graph::toDot,
        game::hint,
        game::snapshot);
  }

  @ParameterizedTest
  @MethodSource("work")
  void endsAndLeavesTheFlagSet(Runnable work) {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class).isThrownBy(work::run);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
