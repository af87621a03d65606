package dev.plover.samples.export;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.base.Ascii;
import dev.plover.api.maze.Cell;
import dev.plover.samples.cli.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;

/** Writes the fields of a map in the Tiled editor's JSON format, and the picture of its tileset. */
final class TiledWriter {
  private static final int TILE_PIXELS = 16;
  private static final List<TileMap.Tile> TILES = List.of(TileMap.Tile.values());

  private TiledWriter() {}

  /** The picture's name is taken from the map's folder. */
  static void writeMap(TileMap map, String pictureName, JsonGenerator json) throws IOException {
    json.writeStringField("type", "map");
    json.writeStringField("version", "1.8");
    json.writeStringField("orientation", "orthogonal");
    json.writeStringField("renderorder", "right-down");
    json.writeBooleanField("infinite", false);
    json.writeNumberField("width", map.width());
    json.writeNumberField("height", map.height());
    json.writeNumberField("tilewidth", TILE_PIXELS);
    json.writeNumberField("tileheight", TILE_PIXELS);
    json.writeArrayFieldStart("tilesets");
    writeTileset(pictureName, json);
    json.writeEndArray();
    json.writeArrayFieldStart("layers");
    writeTiles(map, json);
    int markers = writeMarkers(map, json);
    json.writeEndArray();
    json.writeNumberField("nextlayerid", 3);
    json.writeNumberField("nextobjectid", markers + 1);
  }

  private static void writeTileset(String pictureName, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("firstgid", 1);
    json.writeStringField("name", "plover");
    json.writeStringField("image", pictureName);
    json.writeNumberField("imagewidth", TILES.size() * TILE_PIXELS);
    json.writeNumberField("imageheight", TILE_PIXELS);
    json.writeNumberField("tilewidth", TILE_PIXELS);
    json.writeNumberField("tileheight", TILE_PIXELS);
    json.writeNumberField("tilecount", TILES.size());
    json.writeNumberField("columns", TILES.size());
    json.writeNumberField("margin", 0);
    json.writeNumberField("spacing", 0);
    json.writeArrayFieldStart("tiles");
    for (TileMap.Tile tile : TILES) {
      json.writeStartObject();
      json.writeNumberField("id", tile.number - 1);
      json.writeStringField("type", Ascii.toLowerCase(tile.name()));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeTiles(TileMap map, JsonGenerator json) throws IOException {
    startLayer(1, "tilelayer", "level", json);
    json.writeNumberField("width", map.width());
    json.writeNumberField("height", map.height());
    json.writeArrayFieldStart("data");
    for (int row = 0; row < map.height(); row++) {
      for (int column = 0; column < map.width(); column++) {
        TileMap.Tile tile = map.tileAt().apply(new Cell(row, column));
        json.writeNumber(tile == null ? 0 : tile.number);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** Returns how many there were. */
  private static int writeMarkers(TileMap map, JsonGenerator json) throws IOException {
    startLayer(2, "objectgroup", "markers", json);
    json.writeStringField("draworder", "topdown");
    json.writeArrayFieldStart("objects");
    int count = 0;
    for (TileMap.Marker marker : map.markers()) {
      json.writeStartObject();
      json.writeNumberField("id", ++count);
      json.writeStringField("type", marker.type());
      json.writeStringField("name", marker.name());
      json.writeNumberField("x", marker.topLeft().column() * TILE_PIXELS);
      json.writeNumberField("y", marker.topLeft().row() * TILE_PIXELS);
      json.writeNumberField("width", marker.side() * TILE_PIXELS);
      json.writeNumberField("height", marker.side() * TILE_PIXELS);
      json.writeNumberField("rotation", 0);
      json.writeBooleanField("visible", true);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    return count;
  }

  private static void startLayer(int id, String type, String name, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("id", id);
    json.writeStringField("type", type);
    json.writeStringField("name", name);
    json.writeNumberField("x", 0);
    json.writeNumberField("y", 0);
    json.writeNumberField("opacity", 1);
    json.writeBooleanField("visible", true);
  }

  /** Returns the tiles side by side as a PNG file, in the colors of a maze's picture. */
  static byte[] tilesetPicture() {
    BufferedImage image =
        new BufferedImage(TILES.size() * TILE_PIXELS, TILE_PIXELS, BufferedImage.TYPE_INT_RGB);
    for (int x = 0; x < image.getWidth(); x++) {
      for (int y = 0; y < TILE_PIXELS; y++) {
        image.setRGB(x, y, colorOf(TILES.get(x / TILE_PIXELS), x % TILE_PIXELS, y));
      }
    }
    return Png.encode(image);
  }

  /** The start is a disc and a goal a square, so that color is not all that tells them apart. */
  private static int colorOf(TileMap.Tile tile, int x, int y) {
    int floor = 0xF4F1EA;
    double radius = TILE_PIXELS * 0.4;
    double across = Math.abs(x + 0.5 - TILE_PIXELS / 2.0);
    double down = Math.abs(y + 0.5 - TILE_PIXELS / 2.0);
    return switch (tile) {
      case FLOOR -> floor;
      case WALL -> 0x22303C;
      case START -> Math.hypot(across, down) < radius ? 0x2E9E5B : floor;
      case GOAL -> Math.max(across, down) < radius ? 0xF5C242 : floor;
    };
  }
}
