package dev.casewright.logic.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * What a suspect swears to in a case where the culprit, and only the culprit, lies. As a clue it is {@code exactlyOne}
 * of the claim and "the speaker is the culprit", in that order.
 */
public record Statement(Item speaker, Clue claim) {

    /** The statement that a clue has the form of. In a generated case with a liar, no other clue has that form. */
    public static Optional<Statement> of(Puzzle puzzle, Clue clue) {
        if (clue instanceof Clue.ExactlyOne one
                && one.parts().size() == 2
                && one.parts().get(1) instanceof Clue.Is frame
                && frame.a().category() == 0
                && frame.b().equals(puzzle.culprit())) {
            return Optional.of(new Statement(frame.a(), one.parts().get(0)));
        }
        return Optional.empty();
    }

    /** {@code culprit} is the puzzle's culprit item. */
    public Clue asClue(Item culprit) {
        return new Clue.ExactlyOne(List.of(claim, new Clue.Is(speaker, culprit)));
    }
}
