package dev.plover.samples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.escape.Escaper;
import com.google.common.html.HtmlEscapers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Item;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves a game to browsers on this machine. The server remembers nothing: each player's whole game
 * is a save in a cookie, so it survives a restart, and a patch to the script.
 */
public final class ScriptServerExample {
  private static final Pattern COOKIE = Pattern.compile("(?:^|;\\s*)save=([\\w-]+)");
  private static final Escaper HTML = HtmlEscapers.htmlEscaper();
  private static final String RESTART = "restart";
  private static final int MAX_FORM_BYTES = 4096;

  private final GameScript script;

  private ScriptServerExample(GameScript script) {
    this.script = script;
  }

  /** Takes a script's file, and a port if it is not to be 8080. */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      System.err.println("usage: ScriptServerExample GAME [PORT]");
      return;
    }
    GameScript script =
        Scripts.compile(Source.decode(args[0], Files.readAllBytes(Path.of(args[0]))));
    HttpServer server = serve(script, args.length > 1 ? Integer.parseInt(args[1]) : 8080);
    System.out.println("Play at http://localhost:" + server.getAddress().getPort() + "/");
  }

  static HttpServer serve(GameScript script, int port) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", new ScriptServerExample(script)::answer);
    server.start();
    return server;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (!exchange.getRequestURI().getPath().equals("/")) {
        send(exchange, 404, paragraph("There is no such page."));
        return;
      }
      try {
        play(exchange);
      } catch (InvalidInputException | IllegalArgumentException e) {
        String cause = paragraph("The save or the form cannot be read: " + e.getMessage());
        send(exchange, 400, cause + button(RESTART, "Start again"));
      }
    }
  }

  private void play(HttpExchange exchange) throws IOException {
    String id = postedChoice(exchange);
    ScriptWorld world = script.start();
    List<String> news = new ArrayList<>();
    Matcher cookie =
        COOKIE.matcher(Strings.nullToEmpty(exchange.getRequestHeaders().getFirst("Cookie")));
    if (cookie.find() && !id.equals(RESTART)) {
      Snapshot save = Snapshot.fromBytes("cookie", Base64.getUrlDecoder().decode(cookie.group(1)));
      world.resume(save).forEach(remark -> news.add(remark.message()));
    } else {
      script.opening().ifPresent(news::add);
    }
    // A page in another tab may offer a choice that the game has left behind.
    Optional<Choice> choice = script.choice(id).filter(world.choices()::contains);
    if (choice.isPresent()) {
      world.choose(choice.get()).forEach(event -> news.add(event.text()));
    } else if (!id.isEmpty() && !id.equals(RESTART)) {
      news.add(script.text(Phrase.NOT_OFFERED));
    }
    String save =
        Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(world.snapshotWithoutHistory().toBytes());
    exchange
        .getResponseHeaders()
        .add("Set-Cookie", "save=" + save + "; Max-Age=31536000; HttpOnly; SameSite=Strict");
    send(exchange, 200, page(world, news));
  }

  private static String postedChoice(HttpExchange exchange) throws IOException {
    String form = new String(exchange.getRequestBody().readNBytes(MAX_FORM_BYTES), UTF_8);
    return exchange.getRequestMethod().equals("POST") && form.startsWith("choice=")
        ? URLDecoder.decode(form.substring("choice=".length()), UTF_8)
        : "";
  }

  private static String page(ScriptWorld world, List<String> news) {
    StringBuilder page = new StringBuilder();
    news.stream().filter(text -> !text.isEmpty()).forEach(text -> page.append(paragraph(text)));
    page.append("<h2>").append(HTML.escape(world.room().displayName())).append("</h2>\n");
    page.append(paragraph(world.room().description()));
    for (Item item : Iterables.concat(world.items(), world.inventory())) {
      page.append(paragraph(item.displayName() + ": " + item.description()));
    }
    world.choices().forEach(choice -> page.append(button(choice.id(), choice.label())));
    return page.append("<hr>").append(button(RESTART, "Start again")).toString();
  }

  private static String paragraph(String text) {
    return "<p>" + HTML.escape(text) + "</p>\n";
  }

  private static String button(String id, String label) {
    return "<button name=\"choice\" value=\"%s\">%s</button>\n"
        .formatted(HTML.escape(id), HTML.escape(label));
  }

  private void send(HttpExchange exchange, int status, String body) throws IOException {
    String title = HTML.escape(script.title().orElse(script.name()));
    byte[] html =
        """
        <!DOCTYPE html>
        <title>%s</title>
        <h1>%s</h1>
        <form method="post" action="/">
        %s</form>
        """
            .formatted(title, title, body)
            .getBytes(UTF_8);
    exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
    exchange.getResponseHeaders().add("Cache-Control", "no-store");
    exchange.sendResponseHeaders(status, html.length);
    exchange.getResponseBody().write(html);
  }
}
