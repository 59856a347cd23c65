package dev.casewright.story.authored;

import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.story.text.Prose;
import dev.casewright.story.theme.Vocabulary;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A kind of ordered category of which "before" and "two hours after" can be said. A category is one only if its items
 * read as times that lie just as far apart as its values, so that no sentence is at odds with the list.
 */
enum Timeline {
    HOURS("hour", "arrived", "arrive", "at", 60, Timeline.HALF_DAY, Timeline::minuteOf),
    MINUTES("minute", "arrived", "arrive", "at", 1, Timeline.HALF_DAY, Timeline::minuteOf),
    DAYS("day", "set out", "set out", "on", 1, 7, item -> positionOf(item, DayOfWeek.values())),
    MONTHS("month", "last visited", "last visit", "in", 1, 12, item -> positionOf(item, Month.values()));

    private static final int HALF_DAY = 720;
    private static final int SHORTEST_NAME = 3;
    private static final Pattern CLOCK =
            Pattern.compile("(\\d{1,2})(?=\\D)(?:[:.]([0-5]\\d))? ?(?:[ap]\\.?m\\.?|o['’]clock)?");

    private final String unit;
    private final String verb;
    private final String infinitive;
    private final String preposition;
    private final int ticks;
    private final int cycle;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
    private final Function<String, OptionalInt> reader;

    Timeline(
            String unit,
            String verb,
            String infinitive,
            String preposition,
            int ticks,
            int cycle,
            Function<String, OptionalInt> reader) {
        this.unit = unit;
        this.verb = verb;
        this.infinitive = infinitive;
        this.preposition = preposition;
        this.ticks = ticks;
        this.cycle = cycle;
        this.reader = reader;
    }

    static Optional<Timeline> of(Category category) {
        return Stream.of(values())
                .filter(timeline -> category.isOrdered() && timeline.fits(category))
                .findFirst();
    }

    /** The words for a category of this kind. {@code hours} are the theme's own for people's arrival. */
    Vocabulary words(Category category, String suspectNoun, Vocabulary hours) {
        String noun = Phrasebook.noun(category.name());
        List<String> units = List.of(unit, unit + "s");
        boolean clock = cycle == HALF_DAY;
        boolean leaving = clock && Phrasebook.LEAVING.contains(noun);
        String when = " " + preposition + " {item}";
        boolean themes = clock && !leaving && hours.does().endsWith(when);
        String did = leaving ? "left" : themes ? Objects.requireNonNull(hours.verb()) : verb;
        String does = themes ? hours.does() : did + when;
        String doesNot = themes ? hours.doesNot() : "did not " + (leaving ? "leave" : infinitive) + when;
        String heading = Prose.capital(noun) + ". When each " + suspectNoun + " " + did + ", earliest first.";
        String who = "the " + suspectNoun + " who {does}";
        return new Vocabulary(category.name(), noun, heading, who, does, doesNot, did, units, null, List.of());
    }

    private boolean fits(Category category) {
        Set<Long> origins = new HashSet<>();
        for (int i = 0; i < category.items().size(); i++) {
            OptionalInt time = reader.apply(Names.key(category.items().get(i)));
            if (time.isEmpty()) {
                return false;
            }
            origins.add(Math.floorMod(
                    time.getAsInt() - (long) ticks * category.values().get(i), (long) cycle));
        }
        long span = (long) Collections.max(category.values()) - Collections.min(category.values());
        return origins.size() == 1 && span * ticks < 2L * cycle;
    }

    private static OptionalInt minuteOf(String item) {
        if (item.equals("noon") || item.equals("midnight")) {
            return OptionalInt.of(0);
        }
        Matcher clock = CLOCK.matcher(item);
        return clock.matches()
                ? OptionalInt.of(60 * Integer.parseInt(clock.group(1))
                        + Integer.parseInt(Objects.requireNonNullElse(clock.group(2), "0")))
                : OptionalInt.empty();
    }

    private static OptionalInt positionOf(String item, Enum<?>[] names) {
        return IntStream.range(0, names.length)
                .filter(i -> item.length() >= SHORTEST_NAME
                        && Names.key(names[i].name()).startsWith(item))
                .findFirst();
    }
}
