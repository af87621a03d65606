package dev.plover.lc4.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LinkInterruptTest {
  private static final Source ASSEMBLY = Source.of("a.asm", "NOP");

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  @Test
  void endsAssemblingAndLinkingAndLeavesTheFlagSet() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> Lc4.assemble(ASSEMBLY)).isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> Lc4.linker().build().link(ASSEMBLY))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void endsALinkThatIsUnderWay() {
    CCompiler compiler =
        Lc4.compiler()
            .includes(
                (name, angled, includer) -> {
                  Thread.currentThread().interrupt();
                  return Optional.of(Source.of(name, ""));
                })
            .build();
    Source main = Source.of("a.c", "int main(void) { return 0; }\n#include \"last.h\"");

    assertThatThrownBy(() -> Lc4.linker().compiler(compiler).build().link(main))
        .isInstanceOf(CancellationException.class);
  }
}
