package dev.casewright.wordplay.solve;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;

/** Reads a play to be held up to the best ones. */
final class Rivals {
    private static final int LONGEST = 100;
    private static final List<String> EXCHANGE = List.of("-", "exchange");

    private Rivals() {}

    /** From text such as {@code 8D WORD} or {@code -UVV}, a record's {@code answer}, or the record. */
    static Play read(Field given, Position position) {
        Field answer = given.node().has("answer") ? given.get("answer") : given;
        List<String> parts = answer.node().isTextual()
                ? List.of(Names.tidy(answer.text(LONGEST)).split(" |(?<=^-)(?=\\S)", -1))
                : List.of(
                        answer.get("coordinates").text(LONGEST),
                        answer.get("tiles").text(LONGEST));
        if (parts.size() != 2) {
            throw answer.bad("expected a play such as 8D WORD or exchange UVV");
        }
        Play play = WordplayExaminer.at(answer, () -> play(parts.get(0), parts.get(1), position));
        if (play.used().isEmpty()) {
            throw answer.bad("uses no tile");
        }
        if (!position.rack().holds(play.used())) {
            throw answer.bad("it needs " + play.used() + ", and the rack is " + position.rack());
        }
        if (play instanceof Play.Exchange && !position.allowsExchange()) {
            throw answer.bad("an exchange needs " + Rack.FULL + " tiles in the bag, which holds " + position.bagSize());
        }
        return play;
    }

    private static Play play(String coordinates, String tiles, Position position) {
        if (EXCHANGE.contains(Names.key(coordinates))) {
            return new Play.Exchange(Rack.of(tiles));
        }
        return position.place(coordinates, tiles);
    }
}
