package dev.casewright.gateway.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.JsonText;
import dev.casewright.input.Names;
import dev.casewright.input.YamlText;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a request says, checked as it is read. */
public final class Call {
    public static final String WAIT = "wait";

    private static final int MOST_WAIT_SECONDS = 60;
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,18}");

    private final RoutingContext http;

    private Call(RoutingContext http) {
        this.http = http;
    }

    /** Refuses any query parameter but those named, since a misspelt one would otherwise be ignored in silence. */
    public static Call of(RoutingContext http, String... parameters) {
        List<String> known = List.of(parameters);
        for (String name : http.queryParams().names()) {
            if (Names.indexOf(name, known) < 0) {
                throw new BadInputException(
                        "query", "unknown parameter " + Names.quote(name) + "; " + Names.advice(name, known));
            }
        }
        return new Call(http);
    }

    public String path() {
        return http.normalizedPath();
    }

    /** The object that was sent, in JSON or, where the route takes it, YAML. No body at all reads as an empty object. */
    public ObjectNode body() {
        Buffer bytes = http.body().buffer();
        if (bytes == null || bytes.length() == 0) {
            return Json.object();
        }
        if (parse(bytes) instanceof ObjectNode object) {
            return object;
        }
        throw new BadInputException("body", "expected a " + (Intake.sentYaml(http) ? "YAML mapping" : "JSON object"));
    }

    /** How long the caller would wait for the result; zero if they would rather not. */
    public Duration patience() {
        return Duration.ofSeconds(count(WAIT, MOST_WAIT_SECONDS).orElse(0L));
    }

    /** A query parameter that holds a whole number. */
    public Optional<Long> count(String parameter, long most) {
        return only(parameter, http.queryParams().getAll(parameter)).map(text -> count(parameter, text, most));
    }

    /** A query parameter that holds text. */
    public Optional<String> text(String parameter) {
        return only(parameter, http.queryParams().getAll(parameter));
    }

    /** A query parameter that is true or false, and false when absent. */
    public boolean flag(String parameter) {
        return only(parameter, http.queryParams().getAll(parameter))
                .map(text -> new Field(parameter, TextNode.valueOf(text))
                        .choice("value", List.of(true, false), String::valueOf))
                .orElse(false);
    }

    public Optional<String> header(String name) {
        return header(http, name);
    }

    public static Optional<String> header(RoutingContext http, String name) {
        return only(name, http.request().headers().getAll(name));
    }

    public static long count(String name, String text, long most) {
        if (!COUNT.matcher(text).matches() || Long.parseLong(text) > most) {
            throw new BadInputException(
                    name, "must be a whole number from 0 to " + most + ", not " + Names.quote(text));
        }
        return Long.parseLong(text);
    }

    private static Optional<String> only(String name, List<String> values) {
        if (values.size() > 1) {
            throw new BadInputException(name, "is given " + values.size() + " times; give it once");
        }
        return values.stream().findFirst();
    }

    private JsonNode parse(Buffer bytes) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes.getBytes()))
                    .toString();
            return Intake.sentYaml(http) ? YamlText.parse(text) : JsonText.parse(text);
        } catch (CharacterCodingException e) {
            throw new BadInputException("body", "is not UTF-8 text");
        } catch (BadInputException e) {
            throw new BadInputException("body", String.valueOf(e.getMessage()));
        }
    }
}
