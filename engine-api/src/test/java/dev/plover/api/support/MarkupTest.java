package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkupTest {
  @Test
  void textStaysTextInXml() {
    assertThat(Markup.xml("<a b=\"&\">\0")).isEqualTo("&lt;a b=&quot;&amp;&quot;&gt;\uFFFD");
  }

  @Test
  void textStaysTextInDot() {
    assertThat(Markup.dot("a\"\\N&lt;\nb")).isEqualTo("\"a\\\"\\\\N&amp;lt;\\nb\"");
  }
}
