package dev.casewright.wordplay.puzzle;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Sha256;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.notation.Turn;

/**
 * Where in which game a position arose.
 *
 * @param turn from 1, counting both players' turns
 * @param lexicon the word list that the game says it was played with, or empty
 * @param gcg the game up to the position, or empty for a position that came without one
 */
record Source(String gameId, int turn, String lexicon, String gcg) {
    static final String GAME_ID = "game_id";
    static final String TURN = "turn";
    static final String GAME_LEXICON = "game_lexicon";
    static final String GCG = "gcg";

    private static final int LONGEST_NAME = 200;
    private static final int ID_BYTES = 16;

    static Source of(GameLog game, Turn turn) {
        return new Source(game.id(), turn.number(), game.lexicon(), Gcg.writeBefore(game, turn));
    }

    static Source of(PuzzleRecord record) {
        Field id = WordplayRecord.member(record, GAME_ID);
        if (id.text(LONGEST_NAME).isBlank()) {
            throw id.bad("is blank");
        }
        return new Source(
                id.text(LONGEST_NAME),
                WordplayRecord.member(record, TURN).integer(1, Integer.MAX_VALUE),
                textIn(WordplayRecord.member(record, GAME_LEXICON), LONGEST_NAME),
                textIn(WordplayRecord.member(record, GCG), Gcg.MAX_BYTES));
    }

    /** The puzzle's identity, which no option or word list changes. */
    String puzzleId() {
        return Sha256.hex(WordplayRecord.KIND + "\n" + turn + "\n" + gameId, ID_BYTES);
    }

    /** Written afresh from its moves, so with no note left in it. A game that doesn't stop at the position is refused. */
    Source replayedTo(Position position) {
        GameLog game;
        try {
            game = Gcg.read(gcg, gameId);
        } catch (BadInputException e) {
            // The reason may quote the very line that should not be there.
            throw new BadInputException(GCG, "can't be read as a game");
        }
        return game.openTurn()
                .filter(open -> open.number() == turn && open.position().equals(position))
                .map(open -> of(game, open))
                .orElseThrow(() -> new BadInputException(GCG, "does not stop at the record's turn and position"));
    }

    private static String textIn(Field field, int limit) {
        return field.isPresent() ? field.text(limit) : "";
    }
}
