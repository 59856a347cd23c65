package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One game on a tiny word list, kept as a host keeps it: with its ledger in JSON. */
final class Table {
    static final Lexicon WORDS = Lexicon.of(
            "TINY", List.of("AT", "CAT", "CATS", "SCAT", "ACT", "TAX", "AX", "TA", "SAX", "TAXES"), List.of("CAT"));
    static final Board CAT = Board.EMPTY.with(Board.EMPTY.place("8G", "CAT"));

    final Problem problem;
    JsonNode ledger = Json.tree(Ledger.USUAL);
    Ruling.Outcome outcome = Ruling.Outcome.PLAYING;

    Table(Board board, String rack) {
        this(board, rack, 0);
    }

    /** The answer on record is the play at this place among all, from 0. */
    Table(Board board, String rack, int answer) {
        Position position = new Position(board, Rack.of(rack), 0, 10, 0);
        Play play = Ranking.reading(position, WORDS, all -> all.get(answer).play());
        problem = new Problem(position, play, "easy", WORDS.reference(), () -> WORDS);
    }

    List<Scored> all() {
        return Ranking.reading(problem.position(), WORDS, all -> all);
    }

    Match match() {
        return new WordplayMatch(problem, Json.bind(ledger, Ledger.class));
    }

    ObjectNode send(String request) {
        Ruling ruling = match().act("play", Field.root(Json.parse(request.replace('\'', '"'))));
        ledger = Json.parse(Json.text(ruling.ledger()));
        outcome = ruling.outcome();
        return ruling.reply();
    }

    ObjectNode lay(String coordinates, String word) {
        return send(Json.text(Map.of("coordinates", coordinates, "word", word)));
    }

    ObjectNode play(Play play) {
        return play instanceof Placement placement
                ? lay(placement.coordinates(), placement.tiles())
                : send(Json.text(Map.of("exchange", play.used().toString())));
    }

    ObjectNode debrief(Ending ending, Tally.Taken... hints) {
        return match().debrief(new Tally(ending, Duration.ofMinutes(1), List.of(hints)));
    }
}
