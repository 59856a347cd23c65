package dev.casewright.cli.play;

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
