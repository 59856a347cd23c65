package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.util.List;

/** One game's routes, as its player calls them. */
public record Game(Player player, String id) {
    public static final String UNDO = "{\"type\": \"undo\"}";
    public static final String REDO = "{\"type\": \"redo\"}";

    public String path() {
        return "/v1/games/" + id;
    }

    /** The game, once it is no longer being prepared. */
    public JsonNode view() {
        return player.get(path() + "?wait=60").expect(200);
    }

    /** The game without what an offer changes, since one may come at any time. */
    public JsonNode viewBesidesOffers() {
        return view().<ObjectNode>deepCopy().without(List.of("offer", "lastEventId"));
    }

    public List<JsonNode> links() {
        return view().at("/board/links").valueStream().toList();
    }

    public Answer move(String move, String... headers) {
        return player.post(path() + "/moves", move, headers);
    }

    /** Asks for the whole next step and waits for it. */
    public JsonNode hint() {
        return hint("{\"tier\": 3}");
    }

    public JsonNode hint(String request) {
        JsonNode hint = player.post(path() + "/hints?wait=60", request).expect(202);
        assertThat(hint.path("state").asText()).as(hint.toString()).isEqualTo("given");
        return hint;
    }

    public Answer accuse(ObjectNode accusation, String... headers) {
        return player.post(path() + "/accusations", accusation.toString(), headers);
    }

    public Answer confront(JsonNode confrontation) {
        return player.post(path() + "/confrontations", confrontation.toString());
    }

    public Answer surrender() {
        return player.post(path() + "/surrender", "");
    }

    public Answer save(String name) {
        return player.post(
                path() + "/snapshots", Json.object().put("name", name).toString());
    }

    public JsonNode snapshots() {
        return player.get(path() + "/snapshots").expect(200);
    }

    public Answer restore(JsonNode snapshot, String body) {
        return player.post(pathOf(snapshot) + "/restore", body);
    }

    public Answer delete(JsonNode snapshot) {
        return player.send(player.request(pathOf(snapshot)).DELETE());
    }

    private String pathOf(JsonNode snapshot) {
        return path() + "/snapshots/" + snapshot.path("id").asText();
    }

    public List<JsonNode> events(String type) {
        return events().stream()
                .filter(event -> event.path("type").asText().equals(type))
                .toList();
    }

    public List<JsonNode> events() {
        return player.get(path() + "/events?after=0").expect(200).valueStream().toList();
    }

    /** Without offers, which come when they will. */
    public List<String> eventTypes() {
        return events().stream()
                .map(event -> event.path("type").asText())
                .filter(type -> !type.equals("hint.offered"))
                .toList();
    }

    public EventStream stream(String... headers) {
        return new EventStream(player.request(path() + "/events", headers).build());
    }

    public static ObjectNode link(String from, String to) {
        return Json.object().put("type", "link").put("from", from).put("to", to);
    }

    public static String batch(List<? extends JsonNode> moves) {
        return Json.object()
                .put("type", "batch")
                .set("moves", Json.array().addAll(moves))
                .toString();
    }

    /** Moves that link each suspect to each place, claiming nothing: no two are of the same pair. */
    public List<String> idleLinks() {
        List<String> nodes = view().at("/board/nodes").findValuesAsText("id");
        return nodes.stream()
                .filter(node -> node.startsWith("suspect:"))
                .flatMap(suspect -> nodes.stream()
                        .filter(node -> node.startsWith("place:"))
                        .map(place -> link(suspect, place).toString()))
                .toList();
    }

    /** An accusation with its own row and evidence, admissible on a board that has no other claims. */
    public ObjectNode accusationOf(JsonNode row) {
        ObjectNode accusation = Json.object().put("culprit", row.path("suspect").asText());
        accusation.set("row", row);
        view().at("/story/files")
                .forEach(file -> accusation.withArrayProperty("evidence").add(file.path("id")));
        return accusation;
    }
}
