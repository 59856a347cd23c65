package dev.casewright.cli.play.cases;

import dev.casewright.cli.play.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A node of the board, as the player names it.
 *
 * @param sort what its id begins with: a category, {@code file}, {@code witness} and so on
 * @param name the rest of its id
 */
record Piece(String sort, String name, String label) {
    static final String FILE = "file";
    static final String NOTE = "custom";

    static Piece of(String id, String label) {
        int colon = id.indexOf(':');
        return new Piece(id.substring(0, colon), id.substring(colon + 1), label);
    }

    static Piece read(Words words, String what, List<Piece> choices) {
        return words.take(what, choices, Piece::aliases);
    }

    /** All that is left of the line, which is at least one name. */
    static List<Piece> readAll(Words words, String what, List<Piece> choices) {
        List<Piece> found = new ArrayList<>();
        do {
            found.add(read(words, what, choices));
        } while (!words.isEmpty());
        return found.stream().distinct().toList();
    }

    String id() {
        return sort + ":" + name;
    }

    boolean is(String wanted) {
        return sort.equals(wanted);
    }

    /** Titles and notes are left out, since they are full of other things' names. */
    List<String> aliases() {
        return is(FILE) || is(NOTE)
                ? List.of(name, id())
                : Stream.of(name, label, id()).distinct().toList();
    }
}
