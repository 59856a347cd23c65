package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How games are played and examined. In JSON the word lists stand beside these, and {@link #lexiconOf} reads them.
 *
 * @param bot who played the game, or null if it came from elsewhere. Self-play takes null for {@code HASTY_BOT}.
 * @param eqlossLimit a game is given up once its players have lost more equity than this; null for the default
 * @param allPositions whether to go on once the bag holds fewer than seven tiles
 * @param grade the only grade wanted, if any
 */
public record WordplayOptions(
        @Nullable Bot bot,
        double equityMargin,
        int scoreMargin,
        @Nullable Integer eqlossLimit,
        boolean allPositions,
        @Nullable Grade grade) {
    public static final int MARGIN = 10;
    public static final int MOST_MARGIN = 10_000;
    public static final int EQLOSS_LIMIT = 1_000;
    public static final int MOST_EQLOSS_LIMIT = 1_000_000_000;
    public static final WordplayOptions DEFAULTS = new WordplayOptions(null, MARGIN, MARGIN, null, false, null);

    private static final String LEXICON = "lexicon";
    private static final String COMMON_WORDS = "commonWords";
    private static final List<String> FIELDS = List.of(
            "bot", "equityMargin", "scoreMargin", "eqlossLimit", "allPositions", "grade", LEXICON, COMMON_WORDS);
    private static final int LONGEST_LIST_NAME = 200;

    /** Loads no word list. */
    public static WordplayOptions read(Field options) {
        options.allowOnly(FIELDS);
        Field bot = options.get("bot");
        Field limit = options.get("eqlossLimit");
        Field grade = options.get("grade");
        return new WordplayOptions(
                bot.isPresent() ? bot.choice("bot", List.of(Bot.values()), Bot::name) : null,
                margin(options.get("equityMargin")),
                options.get("scoreMargin").integerOr(MARGIN, 0, MOST_MARGIN),
                limit.isPresent() ? Integer.valueOf(limit.integer(0, MOST_EQLOSS_LIMIT)) : null,
                options.get("allPositions").flag(),
                grade.isPresent() ? Grade.read(grade) : null);
    }

    /**
     * The lists that options ask for: by name in {@code lexicon} and {@code commonWords}, by a record's reference in
     * {@code lexicon}, or else the shipped ones. Options may come from anyone, so none is taken for a path.
     */
    public static Lexicon lexiconOf(Field options) {
        Field full = options.get(LEXICON);
        Field common = options.get(COMMON_WORDS);
        if (full.node().isObject()) {
            if (common.isPresent()) {
                throw common.bad("can't be given with a lexicon that names its own common words");
            }
            return at(full, () -> Lexicons.find(full.node()));
        }
        String fullName = nameIn(full);
        String commonName = nameIn(common);
        // One at a time, so that a fault is laid at the right field.
        Lexicon lexicon = at(full, () -> Lexicons.named(fullName, null));
        return commonName == null ? lexicon : at(common, () -> Lexicons.named(fullName, commonName));
    }

    /** The same options, for games that this bot plays. */
    public WordplayOptions playedBy(Bot player) {
        return new WordplayOptions(player, equityMargin, scoreMargin, eqlossLimit, allPositions, grade);
    }

    /** As a record keeps them, with the reference by which its lists are found again. */
    public ObjectNode toJson(Lexicon lexicon) {
        return toJson().set(LEXICON, lexicon.reference());
    }

    /** With the defaults filled in. They name no list, so they ask for the shipped ones. */
    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        if (bot != null) {
            json.put("bot", bot.name());
        }
        json.put("equityMargin", equityMargin).put("scoreMargin", scoreMargin);
        limitInForce().ifPresent(limit -> json.put("eqlossLimit", limit));
        json.put("allPositions", allPositions);
        if (grade != null) {
            json.put("grade", grade.label());
        }
        return json;
    }

    /** A common-word bot passes over better plays all game long, so by default it has no limit. */
    OptionalInt limitInForce() {
        if (eqlossLimit != null) {
            return OptionalInt.of(eqlossLimit);
        }
        return bot == null || bot.knowsEveryWord() ? OptionalInt.of(EQLOSS_LIMIT) : OptionalInt.empty();
    }

    boolean examines(Position position) {
        return allPositions || position.bagSize() >= Rack.FULL;
    }

    private static double margin(Field field) {
        if (!field.isPresent()) {
            return MARGIN;
        }
        double margin = field.node().doubleValue();
        if (!field.node().isNumber() || !(margin >= 0 && margin <= MOST_MARGIN)) {
            throw field.bad("expected a number from 0 to " + MOST_MARGIN);
        }
        return margin;
    }

    private static @Nullable String nameIn(Field field) {
        return field.isPresent() ? field.text(LONGEST_LIST_NAME) : null;
    }

    private static Lexicon at(Field field, Supplier<Lexicon> search) {
        try {
            return search.get();
        } catch (BadInputException e) {
            throw e.within(field.path());
        }
    }
}
