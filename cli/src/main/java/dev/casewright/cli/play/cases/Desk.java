package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.play.Game;
import dev.casewright.input.Json;
import dev.casewright.mystery.casefile.Story;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What lies before the player. It is read from the referee's view alone, so nothing drawn from it can be a secret. */
final class Desk {
    static final String IS = "is";
    static final String NOT = "not";

    private final JsonNode view;
    private final Story story;
    private final Map<String, Piece> pieces = new LinkedHashMap<>();
    private final List<List<Piece>> categories = new ArrayList<>();
    private final List<Tie> ties = new ArrayList<>();
    private final Map<Set<Piece>, Tie> tiesByEnds = new HashMap<>();

    Desk(JsonNode view) {
        this.view = view;
        this.story = Json.bind(view.path("story"), Story.class);
        for (JsonNode node : view.at("/board/nodes")) {
            String id = node.path("id").asText();
            pieces.put(id, Piece.of(id, node.path("label").asText()));
        }
        for (JsonNode category : view.at("/puzzle/categories")) {
            categories.add(category.path("items")
                    .valueStream()
                    .map(item -> piece(category.path("name").asText() + ":" + item.asText()))
                    .toList());
        }
        for (JsonNode link : view.at("/board/links")) {
            Tie tie = new Tie(
                    piece(link.path("from").asText()),
                    piece(link.path("to").asText()),
                    link.path("claim").asText(""),
                    link.path("label").asText(""));
            ties.add(tie);
            tiesByEnds.put(Set.of(tie.from(), tie.to()), tie);
        }
    }

    static Desk of(Game game) {
        return new Desk(game.view());
    }

    Story story() {
        return story;
    }

    int attemptsLeft() {
        return view.path("attemptsLeft").asInt();
    }

    boolean isStaged() {
        return view.path("staged").asBoolean();
    }

    boolean isGuided() {
        return view.path("guided").asBoolean();
    }

    List<Piece> pieces() {
        return List.copyOf(pieces.values());
    }

    List<Piece> pieces(String sort) {
        return pieces.values().stream().filter(piece -> piece.is(sort)).toList();
    }

    /** The items of each category, the suspects first. */
    List<List<Piece>> categories() {
        return categories;
    }

    List<Piece> items() {
        return categories.stream().flatMap(List::stream).toList();
    }

    /** The item whose holder is the culprit. */
    Piece culpritItem() {
        return piece(view.at("/puzzle/culprit").asText());
    }

    List<Tie> ties() {
        return ties;
    }

    Optional<Tie> tie(Piece a, Piece b) {
        return a.equals(b) ? Optional.empty() : Optional.ofNullable(tiesByEnds.get(Set.of(a, b)));
    }

    /** {@link #IS}, {@link #NOT} or empty. */
    String claim(Piece a, Piece b) {
        return tie(a, b).map(Tie::claim).orElse("");
    }

    /** Whether the cell is marked {@code not}, or shares a line of its block with an {@code is}. */
    boolean rulesOut(Piece a, Piece b) {
        return claim(a, b).equals(NOT) || isTaken(a, b) || isTaken(b, a);
    }

    private boolean isTaken(Piece holder, Piece wanted) {
        return pieces(wanted.sort()).stream()
                .anyMatch(other -> !other.equals(wanted) && claim(holder, other).equals(IS));
    }

    private Piece piece(String id) {
        return Objects.requireNonNull(pieces.get(id), "a view refers only to its own nodes");
    }

    /** A link of the board. The claim and the label may be empty. */
    record Tie(Piece from, Piece to, String claim, String label) {}
}
