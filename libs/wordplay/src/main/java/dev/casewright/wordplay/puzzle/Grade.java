package dev.casewright.wordplay.puzzle;

import dev.casewright.input.Field;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * How many hurdles stand between a player and the best play. Different hurdles add up to each grade, so a grade says
 * nothing certain of the play, except that an easy one forms only common words.
 */
public enum Grade {
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    private static final int MANY_TILES = 6;
    private static final int MANY_WORDS = 3;

    static Grade read(Field grade) {
        return grade.choice("grade", List.of(values()), Grade::label);
    }

    static Grade of(Traits traits) {
        Footprint play = traits.answer();
        boolean rareMain = !play.main().allMatch(traits::isCommon);
        boolean rareCrossing = !play.crossing().allMatch(traits::isCommon);
        long hurdles = Stream.of(
                        rareMain,
                        rareMain,
                        rareCrossing,
                        play.fresh().size() >= MANY_TILES,
                        play.laysABlank(),
                        play.words().size() >= MANY_WORDS,
                        traits.scoreAdvantage() < 0)
                .filter(Boolean::booleanValue)
                .count();
        if (hurdles <= 1 && traits.formsOnly(traits::isCommon)) {
            return EASY;
        }
        return hurdles <= 2 ? MEDIUM : hurdles == 3 ? HARD : EXPERT;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
