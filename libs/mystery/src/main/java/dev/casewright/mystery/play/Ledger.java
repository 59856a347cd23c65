package dev.casewright.mystery.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.confront.Confrontation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game of a case keeps outside its history, where no undo reaches.
 *
 * @param deeds the accusations and confrontations that were judged, in order
 */
record Ledger(int attemptsLeft, boolean guided, List<Deed> deeds) {
    private static final int ATTEMPTS = 3;

    Ledger {
        deeds = List.copyOf(deeds);
    }

    /** In a plain matching a row is just a name, so three attempts would win by guessing. */
    static Ledger opening(int categories, boolean daily, boolean guided) {
        return new Ledger(daily || categories == 2 ? 1 : ATTEMPTS, guided, List.of());
    }

    Ledger after(Deed deed) {
        return new Ledger(
                attemptsLeft - (deed.correct() ? 0 : 1),
                guided,
                Stream.concat(deeds.stream(), Stream.of(deed)).toList());
    }

    boolean hasExposed(Item suspect) {
        return deeds.stream()
                .anyMatch(deed -> deed.correct()
                        && deed.confrontation() != null
                        && deed.suspect().equals(suspect));
    }

    /**
     * An accusation or, with a {@code confrontation}, one of those.
     *
     * @param text what the suspect said to it
     */
    record Deed(
            Item suspect,
            boolean correct,
            @Nullable Confrontation confrontation,
            @Nullable String text) {
        ObjectNode toJson(Puzzle puzzle) {
            ObjectNode json = Json.object().put("suspect", puzzle.nameOf(suspect));
            if (confrontation != null) {
                json.put("secret", puzzle.nameOf(confrontation.secret()))
                        .put("stance", confrontation.stance().label())
                        .put("text", text);
            }
            return json.put("correct", correct);
        }
    }
}
