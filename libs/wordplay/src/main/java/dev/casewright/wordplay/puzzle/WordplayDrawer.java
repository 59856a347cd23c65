package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Drawer;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.selfplay.Seeds;
import dev.casewright.wordplay.selfplay.SelfPlay;
import dev.casewright.wordplay.words.Lexicon;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Draws positions from games of self-play. A candidate is a game. */
public final class WordplayDrawer implements Drawer {
    /** Raise it whenever a seed would give another record, as new leave values would. */
    public static final int VERSION = 1;

    /** A lead in equity that is no mere matter of taste in leaves. */
    static final int CLEAR_LEAD = 5;

    /** About half the games have a position of the rarest grade, so only a tiny word list runs out. */
    private static final int MOST_GAMES = 100;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public List<PuzzleRecord> drafts(JsonNode request, String seed, long candidate) {
        WordplayOptions given = WordplayOptions.read(Field.root(request));
        Lexicon lexicon = WordplayOptions.lexiconOf(Field.root(request));
        Bot bot = botOf(given);
        return Prospector.drafts(
                        SelfPlay.play(lexicon, bot, seed, candidate), lexicon, given.playedBy(bot), seed, candidate)
                .puzzles();
    }

    /** One position worth playing, from the candidate's own game if that has any. */
    @Override
    public PuzzleRecord draw(JsonNode request, String seed, long candidate) {
        WordplayOptions given = WordplayOptions.read(Field.root(request));
        Lexicon lexicon = WordplayOptions.lexiconOf(Field.root(request));
        Bot bot = botOf(given);
        WordplayOptions options = given.playedBy(bot);
        Random random = Seeds.random("position\n" + seed, candidate);
        for (int attempt = 0; attempt < MOST_GAMES; attempt++) {
            GameLog game = SelfPlay.play(lexicon, bot, attempt == 0 ? seed : seed + "\n" + attempt, candidate);
            List<Prospector.Find> finds = Prospector.finds(game, lexicon, options).puzzles().stream()
                    .filter(find -> isWorthPlaying(find.traits()))
                    .toList();
            if (!finds.isEmpty()) {
                return finds.get(random.nextInt(finds.size())).record(game, options.toJson(lexicon), seed, candidate);
            }
        }
        throw new BadInputException(
                "",
                "in " + MOST_GAMES + " games with the word list " + lexicon.name() + ", no position"
                        + (options.grade() == null ? "" : " of this grade")
                        + " had a clear best play and no offensive word");
    }

    private static Bot botOf(WordplayOptions options) {
        return Objects.requireNonNullElse(options.bot(), Bot.HASTY_BOT);
    }

    private static boolean isWorthPlaying(Traits traits) {
        return !traits.position().board().isEmpty()
                && traits.best().play() instanceof Placement
                && traits.equityAdvantage() >= CLEAR_LEAD
                && Decency.allows(traits.position().board(), traits.answer().words());
    }
}
