package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.words.Lexicon;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the four sources of crossword games have in common. {@link GameSources} has the commands. */
abstract class GenerateGames implements Callable<Integer> {
    final Terminal terminal;

    @Mixin
    MiningFlags common = new MiningFlags();

    @Option(names = "--numgames", paramLabel = "N", description = "The same as --count.")
    @Nullable
    Integer games;

    @Mixin
    WordplayFlags flags = new WordplayFlags();

    @Option(
            names = "--equity-margin",
            paramLabel = "POINTS",
            description = "The lead in equity that earns the tag EQUITY. Default " + WordplayOptions.MARGIN + ".")
    @Nullable
    BigDecimal equityMargin;

    @Option(
            names = "--score-margin",
            paramLabel = "POINTS",
            description = "The lead in score that earns the tag POINTS. Default " + WordplayOptions.MARGIN + ".")
    @Nullable
    Integer scoreMargin;

    @Option(
            names = "--eqloss-limit",
            paramLabel = "POINTS",
            description = "Gives up a game once its players have lost more equity than this. Default "
                    + WordplayOptions.EQLOSS_LIMIT + ", and for a common-word bot, no limit.")
    @Nullable
    Integer eqlossLimit;

    @Option(
            names = "--gcgdir",
            paramLabel = "DIR",
            description = "Saves each game that is examined, whole, in this folder.")
    @Nullable
    String folder;

    GenerateGames(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The bot's name, if bots play these games. */
    abstract @Nullable String bot();

    abstract GamePress.Games games(WordplayOptions options, Lexicon lexicon, String seed);

    @Override
    public Integer call() {
        if (games != null) {
            if (common.count != null && !common.count.equals(games)) {
                throw new BadInputException("--numgames", "is the same as --count, so give only one of them");
            }
            common.count = MiningFlags.within("--numgames", games, MiningFlags.MAX_COUNT);
        }
        Mining mining = new Mining(common, WordplayRecord.KIND, terminal);
        return common.vocabulary ? mining.listVocabulary() : run(mining);
    }

    private int run(Mining mining) {
        ObjectNode own = Json.object()
                .put("bot", bot())
                .put("equityMargin", equityMargin)
                .put("scoreMargin", scoreMargin)
                .put("eqlossLimit", eqlossLimit);
        WordplayOptions options = flags.options(own);
        Lexicon lexicon = flags.lexicon(terminal);
        // Nothing is drawn from a recorded game, so a new seed would only make equal runs differ.
        String kept = options.bot() == null && common.seed == null ? "" : mining.seed();
        GamePress.Games found = games(options, lexicon, kept);
        GameRemarks remarks = new GameRemarks(terminal, flags.lexicon == null ? lexicon.name() : null);
        GameFolder saved = folder == null ? null : GameFolder.at(folder);
        return mining.run(
                new GamePress(found, lexicon, options, kept, saved, remarks), EnumSet.of(View.BOARD), remarks);
    }
}
