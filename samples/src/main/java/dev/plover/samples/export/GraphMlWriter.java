package dev.plover.samples.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a level as GraphML. The graph is undirected unless some link leads only one way. */
final class GraphMlWriter {
  /** XML has no way to write these, not even as references. */
  private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private final XMLStreamWriter xml;

  private GraphMlWriter(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static void write(Level level, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      new GraphMlWriter(xml).writeDocument(level);
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private void writeDocument(Level level) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start("graphml");
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    writeKey("name", "string");
    writeKey("type", "string");
    writeKey("column", "int");
    writeKey("row", "int");
    boolean directed = level.hasOneWayLinks();
    start("graph");
    xml.writeAttribute("edgedefault", directed ? "directed" : "undirected");
    for (Level.Node node : level.nodes()) {
      writeNode(node);
    }
    for (Level.Node node : level.nodes()) {
      for (int target : node.targets()) {
        if (directed || node.id() <= target) {
          start("edge");
          xml.writeAttribute("source", "n" + node.id());
          xml.writeAttribute("target", "n" + target);
          xml.writeEndElement();
        }
      }
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.writeCharacters("\n");
  }

  private void writeKey(String name, String type) throws XMLStreamException {
    start("key");
    xml.writeAttribute("id", name);
    xml.writeAttribute("for", "node");
    xml.writeAttribute("attr.name", name);
    xml.writeAttribute("attr.type", type);
    xml.writeEndElement();
  }

  private void writeNode(Level.Node node) throws XMLStreamException {
    start("node");
    xml.writeAttribute("id", "n" + node.id());
    writeData("name", ILLEGAL.matcher(node.name()).replaceAll("\uFFFD"));
    writeData("type", node.type());
    if (node.place().isPresent()) {
      writeData("column", node.place().get().column());
      writeData("row", node.place().get().row());
    }
    xml.writeEndElement();
  }

  private void writeData(String key, Object value) throws XMLStreamException {
    xml.writeStartElement("data");
    xml.writeAttribute("key", key);
    xml.writeCharacters(value.toString());
    xml.writeEndElement();
  }

  private void start(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }
}
