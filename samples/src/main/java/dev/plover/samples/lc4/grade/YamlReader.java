package dev.plover.samples.lc4.grade;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.samples.lc4.grade.YamlNode.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Builds {@link YamlNode}s from Jackson's tokens. */
final class YamlReader {
  private static final int MAX_DEPTH = 20;

  private final Source source;
  private final List<String> lines;

  private YamlReader(Source source) {
    this.source = source;
    lines = Splitter.on('\n').splitToList(source.text());
  }

  static YamlNode read(Source source) {
    // YAML would take a no-break space, as pasted from a web page, for a letter.
    return new YamlReader(Source.of(source.name(), source.text().replace('\u00A0', ' ')))
        .document();
  }

  private YamlNode document() {
    try (YAMLParser parser = new YAMLFactory().createParser(source.text())) {
      if (parser.nextToken() == null) {
        throw TestsFileCode.BAD_YAML.exception(
            source.name(),
            "the file is empty; 'plover wordle export --homework DIR' writes an example");
      }
      YamlNode root = value(parser, 0);
      if (parser.nextToken() != null) {
        throw at(parser.currentTokenLocation())
            .error(TestsFileCode.BAD_YAML, "a second document starts here; remove the '---'");
      }
      return root;
    } catch (JsonProcessingException e) {
      throw syntaxError(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private YamlNode value(YAMLParser parser, int depth) throws IOException {
    YamlNode place = at(parser.currentTokenLocation());
    if (parser.isCurrentAlias() || depth > MAX_DEPTH) {
      throw place.error(
          TestsFileCode.BAD_YAML,
          depth > MAX_DEPTH
              ? "this is nested too deeply"
              : "aliases are not supported; write the value out, or share it through 'cases'");
    }
    JsonToken token = parser.currentToken();
    if (!token.isStructStart()) {
      Shape shape = token == JsonToken.VALUE_NULL ? Shape.NOTHING : styleAt(place);
      return new YamlNode(source, place.line(), place.column(), shape, parser.getText(), List.of());
    }
    List<YamlNode> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      children.add(value(parser, depth + 1));
    }
    return new YamlNode(
        source,
        place.line(),
        place.column(),
        token == JsonToken.START_ARRAY ? Shape.LIST : Shape.MAP,
        "",
        children);
  }

  /** Jackson does not say how a text was quoted, but its first character does. */
  private Shape styleAt(YamlNode place) {
    String line = lines.get(place.line() - 1);
    return switch (place.column() > line.length() ? ' ' : line.charAt(place.column() - 1)) {
      case '\'' -> Shape.SINGLE_QUOTED;
      case '"', '|', '>' -> Shape.QUOTED;
      default -> Shape.PLAIN;
    };
  }

  private YamlNode at(@Nullable JsonLocation location) {
    return location == null ? at(1, 1) : at(location.getLineNr(), location.getColumnNr());
  }

  /** YAML counts columns in code points, and diagnostics count them in UTF-16 units. */
  private YamlNode at(int lineNumber, int column) {
    int number = Ints.constrainToRange(lineNumber, 1, lines.size());
    String line = lines.get(number - 1);
    int before = Math.max(0, column - 1);
    boolean plainText = line.codePointCount(0, line.length()) == line.length();
    int offset =
        plainText
            ? before
            : line.offsetByCodePoints(0, Math.min(before, line.codePointCount(0, line.length())));
    return new YamlNode(source, number, offset + 1, Shape.NOTHING, "", List.of());
  }

  private InvalidInputException syntaxError(JsonProcessingException e) {
    YamlNode place = at(e.getLocation());
    String problem = e.getOriginalMessage();
    if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
      place = at(marked.getProblemMark().getLine() + 1, marked.getProblemMark().getColumn() + 1);
      problem = marked.getProblem();
    }
    String cause =
        lines.get(place.line() - 1).matches(" *\t.*")
            ? "YAML is indented with spaces; replace the tab"
            : "this is not YAML ("
                + problem.strip()
                + "); check the indentation and brackets, and put text with ':' or '#' in double quotes";
    return place.error(TestsFileCode.BAD_YAML, cause);
  }
}
