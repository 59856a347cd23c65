package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.notation.Cgp;
import dev.casewright.wordplay.words.Lexicon;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes the members of a record. All follow from the position and its source, so each can be checked by writing it again. */
final class Parts {
    static final String CGP = "cgp";
    static final String BOARD = "board";
    static final String LEXICON = "lexicon";

    /** Stands for the coordinates of an exchange, as in GCG. */
    static final String NOWHERE = "-";

    /** A tool that rewrites JSON may turn 12.0 into 12. */
    private static final Comparator<JsonNode> BY_VALUE = (one, other) ->
            one.equals(other) || (one.isNumber() && other.isNumber() && one.doubleValue() == other.doubleValue())
                    ? 0
                    : 1;

    private Parts() {}

    static PuzzleRecord record(
            Traits traits, Source source, JsonNode options, String seed, int generator, long candidate) {
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                source.puzzleId(),
                WordplayRecord.KIND,
                seed,
                generator,
                candidate,
                options,
                WordplayVocabulary.TAGGER.tags(traits),
                WordplayVocabulary.TAGGER.stats(traits),
                puzzle(traits.position()),
                null,
                null,
                answer(traits),
                null,
                own(traits.position(), traits.lexicon(), source));
    }

    /** The position as a player may see it. */
    static ObjectNode puzzle(Position position) {
        ObjectNode puzzle = Json.object();
        position.board().rows().forEach(puzzle.putArray("rows")::add);
        return puzzle.put("rack", position.rack().toString())
                .put("score", position.score())
                .put("opponentScore", position.opponentScore())
                .put("unseen", position.unseen().toString())
                .put("bag", position.bagSize());
    }

    static boolean same(JsonNode one, JsonNode other) {
        return one.equals(BY_VALUE, other);
    }

    private static ObjectNode answer(Traits traits) {
        Play play = traits.best().play();
        ObjectNode answer = Json.object()
                .put("coordinates", play instanceof Placement placement ? placement.coordinates() : NOWHERE)
                .put(
                        "tiles",
                        play instanceof Placement placement
                                ? placement.tiles()
                                : play.used().toString())
                .put("score", traits.best().score())
                .put("rack", traits.position().rack().toString());
        traits.answer().main().forEach(word -> answer.put("word", word.letters()));
        return answer.put("equity", Traits.rounded(traits.best().equity()))
                .put("grade", Grade.of(traits).label());
    }

    private static Map<String, JsonNode> own(Position position, Lexicon lexicon, Source source) {
        Map<String, JsonNode> own = new LinkedHashMap<>();
        own.put(CGP, TextNode.valueOf(Cgp.write(position, lexicon.name())));
        own.put(BOARD, TextNode.valueOf(diagram(position.board())));
        if (!source.gcg().isEmpty()) {
            own.put(Source.GCG, TextNode.valueOf(source.gcg()));
        }
        own.put(Source.GAME_ID, TextNode.valueOf(source.gameId()));
        own.put(Source.TURN, IntNode.valueOf(source.turn()));
        own.put(LEXICON, TextNode.valueOf(lexicon.name()));
        if (!source.lexicon().isEmpty()) {
            own.put(Source.GAME_LEXICON, TextNode.valueOf(source.lexicon()));
        }
        return own;
    }

    /** Part of a file format, so it is plain and doesn't follow how the shell draws a board. */
    private static String diagram(Board board) {
        StringBuilder text = new StringBuilder("   A B C D E F G H I J K L M N O");
        for (int row = 0; row < Board.SIZE; row++) {
            text.append(row < 9 ? "\n " : "\n").append(row + 1);
            for (int column = 0; column < Board.SIZE; column++) {
                text.append(' ').append(board.at(row, column));
            }
        }
        return text.toString();
    }
}
