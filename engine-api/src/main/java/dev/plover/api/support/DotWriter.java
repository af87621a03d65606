package dev.plover.api.support;

import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;

/**
 * Writes a graph in Graphviz's DOT language statement by statement, and escapes every name.
 *
 * <pre>{@code
 * dot.edge(from, to).attribute("label", text).keyword("style", "bold").end();
 * }</pre>
 */
public final class DotWriter {
  private static final Escaper ESCAPER =
      Escapers.builder()
          .addEscape('\\', "\\\\")
          .addEscape('"', "\\\"")
          .addEscape('\n', "\\n")
          .addEscape('&', "&amp;") // Graphviz expands entities even in quoted strings.
          .build();

  private final DrawingText out;
  private final boolean directed;
  private String indent = "  ";
  private boolean inAttributeList;

  /**
   * Starts a graph.
   *
   * @param sourceName what the diagnostic calls the input if the text passes {@code maxMebibytes}
   */
  public DotWriter(String sourceName, int maxMebibytes, boolean directed, String graphName) {
    this.directed = directed;
    out = new DrawingText(sourceName, maxMebibytes);
    out.append(directed ? "digraph " : "graph ").append(quote(graphName)).append(" {\n");
  }

  /** Sets an attribute of the graph, or of the open subgraph, to one of Graphviz's own words. */
  public DotWriter set(String name, String keyword) {
    out.append(indent).append(name).append("=").append(keyword);
    return end();
  }

  /** Starts the statement whose attributes every later {@code node} or {@code edge} has. */
  public DotWriter defaults(String kind) {
    out.append(indent).append(kind);
    return this;
  }

  /** Starts a node statement. */
  public DotWriter node(String name) {
    out.append(indent).append(quote(name));
    return this;
  }

  /** Starts an edge statement. */
  public DotWriter edge(String from, String to) {
    node(from).out.append(directed ? " -> " : " -- ").append(quote(to));
    return this;
  }

  /** Adds an attribute whose value is any text. A line end breaks a label. */
  public DotWriter attribute(String name, String text) {
    return keyword(name, quote(text));
  }

  /** Adds an attribute whose value is one of Graphviz's own words, or a number. */
  public DotWriter keyword(String name, String keyword) {
    out.append(inAttributeList ? ", " : " [").append(name).append("=").append(keyword);
    inAttributeList = true;
    return this;
  }

  /** Ends the statement. */
  public DotWriter end() {
    out.append(inAttributeList ? "];\n" : ";\n");
    inAttributeList = false;
    return this;
  }

  /** Puts the statements that {@code body} writes in an unnamed subgraph. */
  public void subgraph(Runnable body) {
    String outer = indent;
    out.append(outer).append("{\n");
    indent += "  ";
    body.run();
    indent = outer;
    out.append(outer).append("}\n");
  }

  /** Ends the graph and returns its text. */
  public String finish() {
    return out.append("}\n").toString();
  }

  private static String quote(String text) {
    return '"' + ESCAPER.escape(DrawingText.printable(text)) + '"';
  }
}
