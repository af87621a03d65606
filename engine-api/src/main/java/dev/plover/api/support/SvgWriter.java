package dev.plover.api.support;

import static com.google.common.xml.XmlEscapers.xmlAttributeEscaper;
import static com.google.common.xml.XmlEscapers.xmlContentEscaper;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Writes an SVG document element by element, and escapes every value and text.
 *
 * <pre>{@code
 * svg.start("text").attribute("x", 10).attribute("y", 20).text(name).end();
 * }</pre>
 */
public final class SvgWriter {
  private final DrawingText out;
  private final Deque<String> openElements = new ArrayDeque<>();
  private boolean inStartTag;

  /**
   * Starts the root element, which can take more attributes.
   *
   * @param sourceName what the diagnostic calls the input if the text passes {@code maxMebibytes}
   */
  public SvgWriter(String sourceName, int maxMebibytes, int width, int height) {
    out = new DrawingText(sourceName, maxMebibytes);
    start("svg").attribute("xmlns", "http://www.w3.org/2000/svg");
    attribute("width", width).attribute("height", height);
  }

  /** Starts a child of the open element. */
  public SvgWriter start(String element) {
    closeStartTag(">\n");
    out.append("<").append(element);
    openElements.push(element);
    inStartTag = true;
    return this;
  }

  /** Adds an attribute to the element just started. */
  public SvgWriter attribute(String name, Object value) {
    out.append(" ").append(name).append("=\"");
    out.append(xmlAttributeEscaper().escape(value.toString())).append("\"");
    return this;
  }

  /** Adds text to the open element. */
  public SvgWriter text(String text) {
    closeStartTag(">");
    out.append(xmlContentEscaper().escape(DrawingText.printable(text)));
    return this;
  }

  /** Ends the open element. */
  public SvgWriter end() {
    String element = openElements.pop();
    out.append(inStartTag ? "/>\n" : "</" + element + ">\n");
    inStartTag = false;
    return this;
  }

  /** Gives the open element a title, which viewers show as a tooltip. */
  public SvgWriter title(String title) {
    return start("title").text(title).end();
  }

  /** Starts a rectangle. */
  public SvgWriter startRect(int x, int y, int width, int height) {
    start("rect").attribute("x", x).attribute("y", y);
    return attribute("width", width).attribute("height", height);
  }

  /** Starts a rectangle of white as large as the picture. */
  public SvgWriter startBackground() {
    start("rect").attribute("width", "100%").attribute("height", "100%");
    return attribute("fill", "white");
  }

  /** Makes the element just started an outline with no fill. */
  public SvgWriter stroke(String color, double width) {
    return attribute("fill", "none").attribute("stroke", color).attribute("stroke-width", width);
  }

  /** Ends the root element and returns the document. */
  public String finish() {
    return end().out.toString();
  }

  private void closeStartTag(String closer) {
    if (inStartTag) {
      out.append(closer);
      inStartTag = false;
    }
  }
}
