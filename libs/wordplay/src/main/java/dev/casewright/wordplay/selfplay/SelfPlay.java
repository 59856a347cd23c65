package dev.casewright.wordplay.selfplay;

import dev.casewright.input.Sha256;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Player;
import dev.casewright.wordplay.words.Lexicon;
import java.util.HexFormat;

/** Whole games of a bot against itself. */
public final class SelfPlay {
    private SelfPlay() {}

    /** The same arguments give the same game on every JDK. */
    public static GameLog play(Lexicon lexicon, Bot bot, String seed, long game) {
        MoveGenerator generator = new MoveGenerator(bot.vocabulary(lexicon), Leaves.fitted());
        Table table = Table.deal(Seeds.random(seed, game));
        GameLog.Builder log = GameLog.builder(
                id(lexicon, bot, seed, game),
                lexicon.name(),
                new Player("first", bot.name()),
                new Player("second", bot.name()));
        while (!table.isOver()) {
            Position position = table.position();
            Play play = generator.best(position).play();
            log.play(position.rack(), play);
            table.play(play);
        }
        int next = table.onTurn();
        if (table.state() == Table.State.WENT_OUT) {
            log.goOut(table.rack(next));
        } else {
            log.penalise(next, table.rack(next)).penalise(1 - next, table.rack(1 - next));
        }
        return log.build();
    }

    private static String id(Lexicon lexicon, Bot bot, String seed, long game) {
        String origin = String.join(
                "\n",
                bot.name(),
                lexicon.all().digest(),
                bot.vocabulary(lexicon).digest(),
                Long.toString(game),
                seed);
        return "selfplay-" + HexFormat.of().toHexDigits(Sha256.number(origin));
    }
}
