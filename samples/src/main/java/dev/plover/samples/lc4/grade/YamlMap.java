package dev.plover.samples.lc4.grade;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A YAML map whose keys are all known. */
record YamlMap(YamlNode node, Map<String, YamlNode> values) {
  Optional<YamlNode> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  YamlNode require(String key) {
    return get(key)
        .orElseThrow(() -> node.error(TestsFileCode.MISSING_KEY, "this needs '" + key + ":' too"));
  }

  /** Uses a key's value if there is one, and reports a refusal of it at its place. */
  void use(String key, Function<YamlNode, ?> use) {
    get(key).ifPresent(value -> value.blame(() -> use.apply(value)));
  }

  /** Does the same for each item of a list, or for a single value. */
  void useEach(String key, Function<YamlNode, ?> use) {
    get(key)
        .ifPresent(
            values -> values.oneOrMore().forEach(value -> value.blame(() -> use.apply(value))));
  }

  /** Does the same for each key and value of a map. */
  void useEntries(String key, BiFunction<YamlNode, YamlNode, ?> use) {
    get(key)
        .ifPresent(
            map -> map.forEachEntry((name, value) -> name.blame(() -> use.apply(name, value))));
  }
}
