package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.plover.api.Source;
import dev.plover.script.Scripts;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ScriptServerExampleTest {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  private String cookie = "theme=dark";

  /** Each request goes to a new server, so only the cookie can carry the game. */
  private HttpResponse<String> post(String game, String choice) throws Exception {
    HttpServer server = ScriptServerExample.serve(Scripts.compile(Source.of("game", game)), 0);
    try {
      assertThat(server.getAddress().getAddress().isLoopbackAddress()).isTrue();
      URI uri =
          new URI(
              "http",
              null,
              server.getAddress().getHostString(),
              server.getAddress().getPort(),
              "/",
              null,
              null);
      HttpResponse<String> response =
          CLIENT.send(
              HttpRequest.newBuilder(uri)
                  .header("Cookie", cookie)
                  .POST(HttpRequest.BodyPublishers.ofString("choice=" + choice))
                  .build(),
              HttpResponse.BodyHandlers.ofString());
      response
          .headers()
          .firstValue("Set-Cookie")
          .ifPresent(set -> cookie = set.substring(0, set.indexOf(';')));
      return response;
    } finally {
      server.stop(0);
    }
  }

  @Test
  void theCookieCarriesTheGameThroughRestartsAndAPatch() throws Exception {
    String game = Files.readString(Path.of("games/cloak.txt"));
    assertThat(post(game, "go.west").body()).contains("Rain drives", "value=\"item.cloak.hang\"");
    assertThat(post(game, "item.message.read").body()).contains("You cannot do that now.");
    post(game, "item.cloak.hang");
    String patched = game.replace("A foyer of red", "A <foyer> of red");
    assertThat(post(patched, "go.east").body()).contains("A &lt;foyer&gt; of red");
    post(patched, "go.south");
    assertThat(post(patched, "item.message.read").body()).contains("2 of 2 points", "YOU WON");
  }

  @Test
  void markupInNamesAndLabelsIsShownAsText() throws Exception {
    String game =
        """
        level markup {
          title: "</title><i>"; opening: "<i>";
          action poke "<i>" { print "<i>"; }
          item toy { name: "<i>"; description: "<i>"; actions: poke; }
          room start_room { name: "<i>"; description: "<i>"; exit door "<i>": end; items: [toy] }
          room end { description: ""; each visit { win; } }
        }
        """;
    assertThat(post(game, "item.toy.poke").body())
        .contains("<h2>&lt;i&gt;</h2>")
        .doesNotContain("<i>");
  }

  @Test
  void aDamagedCookieIsKeptUntilThePlayerStartsAgain() throws Exception {
    String game = Files.readString(Path.of("games/cloak.txt"));
    cookie = "save=AAAA";
    assertThat(post(game, "go.west").statusCode()).isEqualTo(400);
    assertThat(cookie).isEqualTo("save=AAAA");
    assertThat(post(game, "restart").body()).contains("<h2>foyer</h2>");
  }
}
