package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.cli.play.Words;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns typed words into the moves that the referee takes. */
final class Moves {
    static final String CLEAR = "clear";

    private static final Pattern MARK = Pattern.compile(
            "(?<before>.*?)(?:^|\\s)(?<verb>is not|isn't|is|not|clear)(?:\\s|$)(?<after>.*)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private Moves() {}

    /** A move, and the words that confirm it. */
    record Made(JsonNode move, String echo) {}

    static boolean isMark(String line) {
        return MARK.matcher(line).matches();
    }

    /** Marks such as {@code is Ames attic; Cole not cellar, study}, all as one move. */
    static Made marks(String line, Desk desk) {
        Map<Set<Piece>, JsonNode> moves = new LinkedHashMap<>();
        List<String> echoes = new ArrayList<>();
        for (String clause : line.split(";", -1)) {
            if (!clause.isBlank()) {
                echoes.add(mark(clause.strip(), desk, moves));
            }
        }
        if (moves.isEmpty()) {
            throw Words.slip("the grid already stands that way");
        }
        return new Made(batch(List.copyOf(moves.values())), String.join(" ", echoes));
    }

    static Made link(Words words, Desk desk) {
        Piece from = Piece.read(words, "name", desk.pieces());
        Piece to = Piece.read(words, "name", desk.pieces());
        if (from.equals(to)) {
            throw Words.slip("a link joins two different things");
        }
        return new Made(
                link(from, to, desk.claim(from, to), words.rest()), "Linked " + from.name() + " to " + to.name() + ".");
    }

    static Made unlink(Words words, Desk desk) {
        Piece from = Piece.read(words, "name", desk.pieces());
        Piece to = Piece.read(words, "name", desk.pieces());
        words.end();
        if (desk.tie(from, to).isEmpty()) {
            throw Words.slip(from.name() + " and " + to.name() + " are not linked");
        }
        return new Made(between("unlink", from, to), "Unlinked " + from.name() + " from " + to.name() + ".");
    }

    static Made note(Words words, Desk desk) {
        if (words.isEmpty()) {
            throw Words.slip("say what to note, as in: note the clock was slow");
        }
        Set<String> taken = desk.pieces(Piece.NOTE).stream().map(Piece::name).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains("n" + number)) {
            number++;
        }
        return new Made(
                Json.object().put("type", "add").put("id", "n" + number).put("label", words.rest()),
                "Noted as n" + number + ".");
    }

    static Made erase(Words words, Desk desk) {
        Piece note = Piece.read(words, "note", desk.pieces(Piece.NOTE));
        words.end();
        return new Made(Json.object().put("type", "remove").put("node", note.id()), "Erased " + note.name() + ".");
    }

    static JsonNode batch(List<JsonNode> moves) {
        return Json.object().put("type", "batch").set("moves", Json.array().addAll(moves));
    }

    /** The leading names of one category are each marked against all of the names that follow. */
    private static String mark(String clause, Desk desk, Map<Set<Piece>, JsonNode> moves) {
        Matcher parts = MARK.matcher(clause);
        if (!parts.matches()) {
            throw Words.slip(Names.quote(clause) + " needs an is, a not or a clear");
        }
        String claim = switch (Names.key(parts.group("verb"))) {
            case Desk.IS -> Desk.IS;
            case CLEAR -> "";
            default -> Desk.NOT;
        };
        List<Piece> named =
                Piece.readAll(new Words(parts.group("before") + " " + parts.group("after")), "name", desk.items());
        String sort = named.get(0).sort();
        List<Piece> subjects = named.stream().takeWhile(item -> item.is(sort)).toList();
        List<Piece> others = named.subList(subjects.size(), named.size());
        if (others.isEmpty() || others.stream().anyMatch(item -> item.is(sort))) {
            throw Words.slip("a mark joins a " + sort + " to something that is not a " + sort
                    + "; put a semicolon between separate marks");
        }
        if (claim.equals(Desk.IS) && named.stream().map(Piece::sort).distinct().count() < named.size()) {
            throw Words.slip("\"is\" takes one name of each category; put a semicolon between separate marks");
        }
        subjects.forEach(a -> others.forEach(b -> set(a, b, claim, desk, moves)));
        return (claim.isEmpty() ? "Cleared " : "") + names(subjects)
                + (claim.isEmpty() ? " against " : " " + claim + " ") + names(others) + ".";
    }

    /** A mark keeps the label and the direction of a link that is already there. */
    private static void set(Piece a, Piece b, String claim, Desk desk, Map<Set<Piece>, JsonNode> moves) {
        Desk.Tie old = desk.tie(a, b).orElse(new Desk.Tie(a, b, "", ""));
        if (old.claim().equals(claim)) {
            moves.remove(Set.of(a, b));
        } else {
            moves.put(
                    Set.of(a, b),
                    claim.isEmpty() && old.label().isEmpty()
                            ? between("unlink", a, b)
                            : link(old.from(), old.to(), claim, old.label()));
        }
    }

    private static ObjectNode link(Piece from, Piece to, String claim, String label) {
        return between("link", from, to)
                .put("claim", claim.isEmpty() ? null : claim)
                .put("label", label.isEmpty() ? null : label)
                .removeNulls();
    }

    private static ObjectNode between(String type, Piece from, Piece to) {
        return Json.object().put("type", type).put("from", from.id()).put("to", to.id());
    }

    static String names(List<Piece> pieces) {
        return pieces.stream().map(Piece::name).collect(Collectors.joining(", "));
    }
}
