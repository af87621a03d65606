package dev.plover.rooms;

import static dev.plover.rooms.Fixtures.read;
import static dev.plover.rooms.Fixtures.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plover.api.InvalidInputException;
import dev.plover.api.rooms.RoomGraph;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DrawingTest {
  private static final String MARKUP = "<b>\"R&D\"\\";
  private static final RoomGraph GRAPH =
      read(room("a", "START", MARKUP), room(MARKUP, "MID", "a", "c"), room("c", "END", "c"));

  @Test
  void dotHasOneEdgeForATwoWayLinkAndAnArrowForAOneWayLink() {
    String name = "\"<b>\\\"R&amp;D\\\"\\\\\"";
    String highlight = "color=\"#e65100\", penwidth=3];";
    assertThat(GRAPH.toDot(GRAPH.shortestRoute().orElseThrow()).lines())
        .filteredOn(line -> line.contains(" -- "))
        .containsExactly(
            "  \"a\" -- " + name + " [" + highlight,
            "  " + name + " -- \"c\" [dir=forward, " + highlight,
            "  \"c\" -- \"c\" [dir=forward];");
  }

  @Test
  void svgKeepsNamesAsText() throws Exception {
    assertThat(elements(GRAPH.toSvg(), "text"))
        .map(Element::getTextContent)
        .containsExactly("a", "start", MARKUP, "c", "end");
  }

  @Test
  void svgGivesEveryRoomAPlaceOfItsOwnAndEveryLinkALine() throws Exception {
    RoomGraph graph = Rooms.generator().rooms(60).links(4, 4).minDistance(7).build().generate(2);
    String svg = graph.toSvg(graph.shortestRoute().orElseThrow());
    assertThat(elements(svg, "rect"))
        .filteredOn(box -> box.hasAttribute("x"))
        .map(box -> box.getAttribute("x") + "," + box.getAttribute("y"))
        .hasSize(60)
        .doesNotHaveDuplicates();
    List<Element> groups = elements(svg, "g");
    int steps = graph.shortestRoute().orElseThrow().size();
    assertThat(groups)
        .map(group -> group.getElementsByTagName("path").getLength())
        .containsExactly(120 - steps, steps);
  }

  @Test
  void refusesAPathThatIsNoWalk() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GRAPH.toSvg(GRAPH.endRooms()))
        .withMessageContaining("from a to c");
  }

  @Test
  void refusesAGraphTooLargeToDraw() {
    RoomGraph graph = Rooms.generator().rooms(100_001).build().generate(1);
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(graph::toDot)
        .withMessageContaining("100,000 rooms");
  }

  private static List<Element> elements(String svg, String tag) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)))
            .getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }
}
