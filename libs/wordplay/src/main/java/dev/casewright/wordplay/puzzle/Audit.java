package dev.casewright.wordplay.puzzle;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;

/**
 * A record beside the one that its position and word list give. No fault that it finds says anything of the answer.
 *
 * @param traits from plays generated afresh
 */
record Audit(PuzzleRecord claimed, Traits traits, PuzzleRecord rebuilt) {
    /** Raises {@code BadInputException} unless the parts fit together and the answer is a best play. */
    static Audit of(PuzzleRecord claimed) {
        WordplayRecord puzzle = WordplayRecord.of(claimed);
        Position position = puzzle.position();
        if (position.rack().size() < Rack.FULL && position.bagSize() > 0) {
            throw new BadInputException(Parts.CGP, "the rack is not whole, since the bag still has tiles");
        }
        Scored answer = puzzle.answer();
        Source given = Source.of(claimed);
        Source source = given.gcg().isEmpty() ? given : given.replayedTo(position);
        WordplayOptions options = puzzle.options();
        Lexicon lexicon = puzzle.lexicon();
        Traits traits = Traits.of(position, lexicon, options);
        Audit audit = new Audit(
                claimed,
                traits,
                Parts.record(
                        traits,
                        source,
                        options.toJson(lexicon),
                        claimed.seed(),
                        claimed.generator(),
                        claimed.candidate()));
        audit.requireOnePosition();
        if (!audit.tiesWithTheBest(answer)) {
            throw new BadInputException("answer", "is not the best play by the word list " + lexicon.name());
        }
        return audit;
    }

    private void requireOnePosition() {
        if (!Parts.same(claimed.puzzle(), rebuilt.puzzle())) {
            throw new BadInputException("puzzle", "is not the position that cgp gives");
        }
        if (contradicts(Parts.BOARD)) {
            throw new BadInputException(Parts.BOARD, "is not the board that cgp gives");
        }
        if (contradicts(Parts.LEXICON)) {
            throw new BadInputException(Parts.LEXICON, "is not the word list that the options name");
        }
    }

    private boolean contradicts(String member) {
        return claimed.own().containsKey(member) && !claimed.member(member).equals(rebuilt.member(member));
    }

    private boolean tiesWithTheBest(Scored answer) {
        if (answer.equity() != traits.best().equity()) {
            return false;
        }
        return answer.play() instanceof Placement play
                ? traits.position().board().wordsFormed(play).stream()
                        .allMatch(word -> traits.lexicon().all().contains(word.letters()))
                : traits.position().allowsExchange();
    }
}
