package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import org.junit.jupiter.api.Test;

class DrawingWritersTest {
  @Test
  void textStaysTextInSvg() {
    SvgWriter svg = new SvgWriter("test", 1, 3, 2);
    svg.start("g").attribute("id", "\"<&").title("<a>&\0\uD800🐦").start("path").end().end();
    assertThat(svg.finish())
        .isEqualTo(
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="3" height="2">
            <g id="&quot;&lt;&amp;">
            <title>&lt;a&gt;&amp;\uFFFD\uFFFD🐦</title>
            <path/>
            </g>
            </svg>
            """);
  }

  @Test
  void textStaysTextInDot() {
    DotWriter dot = new DotWriter("test", 1, /* directed= */ true, "g");
    dot.subgraph(() -> dot.set("rank", "same").node("a\"\\N&lt;\nb").end());
    dot.edge("a", "b").attribute("label", "node").keyword("style", "bold").end();
    assertThat(dot.finish().lines())
        .containsExactly(
            "digraph \"g\" {",
            "  {",
            "    rank=same;",
            "    \"a\\\"\\\\N&amp;lt;\\nb\";",
            "  }",
            "  \"a\" -> \"b\" [label=\"node\", style=bold];",
            "}");
  }

  @Test
  void refusesTextPastTheLimit() {
    SvgWriter svg = new SvgWriter("big.txt", 1, 1, 1);
    assertThatThrownBy(() -> svg.text("x".repeat(1 << 20)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("big.txt", "limit of 1 MiB");
  }
}
