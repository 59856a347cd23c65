package dev.casewright.qa.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The gateway's own OpenAPI document, read strictly: a member that it doesn't declare is a fault. */
public record Description(JsonNode document) {
    public static Description of(RunningStack stack) {
        return new Description(
                new Player(stack, "").get("/q/openapi?format=json").expect(200));
    }

    public List<String> faultsIn(Answer answer) {
        String route = routeOf(answer.response().uri().getRawPath());
        String method = answer.response().request().method().toLowerCase(Locale.ROOT);
        JsonNode responses = document.path("paths").path(route).path(method).path("responses");
        JsonNode response = responses.path(responses.has("" + answer.status()) ? "" + answer.status() : "default");
        String type = answer.header("Content-Type").replaceFirst(";.*", "");
        if (answer.status() == 204 && responses.has("204")) {
            return List.of();
        }
        JsonNode schema = resolve(response).path("content").path(type).path("schema");
        String place = method + " " + route + " " + answer.status();
        return schema.isMissingNode() ? List.of(place + " is not described") : faults(place, answer.json(), schema);
    }

    /** The described path that fits, with the fewest parameters; or the path itself if none does. */
    private String routeOf(String path) {
        return document.path("paths")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(route -> path.matches(route.replaceAll("\\{[^}]+}", "[^/]+")))
                .min(Comparator.comparingLong(
                        route -> route.chars().filter(c -> c == '{').count()))
                .orElse(path);
    }

    private List<String> faults(String place, JsonNode value, JsonNode reference) {
        ObjectNode schema = resolve(reference);
        if (schema.has("oneOf")) {
            long fits = schema.path("oneOf")
                    .valueStream()
                    .filter(choice -> faults(place, value, choice).isEmpty())
                    .count();
            return fits == 1 ? List.of() : List.of(place + " fits " + fits + " choices: " + value);
        }
        if (schema.has("anyOf")) {
            List<List<String>> each = schema.path("anyOf")
                    .valueStream()
                    .map(choice -> faults(place, value, choice))
                    .toList();
            return each.contains(List.of()) ? List.of() : List.of(place + " fits no choice: " + each);
        }
        List<String> faults = new ArrayList<>();
        String type = value.isIntegralNumber()
                ? "integer"
                : value.getNodeType().name().toLowerCase(Locale.ROOT);
        String wanted = schema.path("type").asText("object");
        if (!(wanted.equals("number") ? value.isNumber() : type.equals(wanted))
                || (schema.has("enum") && schema.path("enum").valueStream().noneMatch(value::equals))) {
            faults.add(place + " may not be " + value);
        }
        schema.path("required")
                .valueStream()
                .filter(name -> !value.has(name.asText()))
                .forEach(name -> faults.add(place + " lacks " + name));
        if (value.isArray()) {
            value.forEach(element -> faults.addAll(faults(place + "[]", element, schema.path("items"))));
        } else if (schema.has("properties") || schema.has("additionalProperties")) {
            value.forEachEntry((name, member) -> {
                JsonNode declared = schema.path("properties").has(name)
                        ? schema.path("properties").path(name)
                        : schema.path("additionalProperties");
                faults.addAll(
                        declared.isObject()
                                ? faults(place + "." + name, member, declared)
                                : List.of(place + "." + name + " is not declared"));
            });
        }
        return faults;
    }

    /** Follows a reference, and folds in the members of what the schema extends. */
    private ObjectNode resolve(JsonNode reference) {
        if (reference.has("$ref")) {
            return resolve(document.requiredAt(reference.path("$ref").asText().substring(1)));
        }
        ObjectNode schema = reference.isObject() ? reference.deepCopy() : Json.object();
        for (JsonNode base : reference.path("allOf")) {
            resolve(base).path("properties").forEachEntry(schema.withObjectProperty("properties")::putIfAbsent);
            resolve(base).path("required").forEach(schema.withArrayProperty("required")::add);
        }
        return schema;
    }
}
